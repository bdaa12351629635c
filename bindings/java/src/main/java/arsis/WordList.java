package arsis;

import java.io.File;
import java.io.IOException;

/** Words whose lengths override the model's, in the format of the command's {@code --words}. */
public final class WordList {
    final CompiledList compiled;

    private WordList(CompiledList compiled) {
        this.compiled = compiled;
    }

    /**
     * Compiles a text whose words have length marks.
     *
     * @throws ArsisException if it marks nothing, or gives one vowel both lengths
     */
    public static WordList compile(String list) {
        return new WordList(CompiledList.ofWords(Buffers.utf8(list)));
    }

    /** Compiles a file in UTF-8. */
    public static WordList compile(File file) throws IOException {
        return new WordList(CompiledList.ofWords(Buffers.mapped(file)));
    }
}
