package arsis;

/**
 * Scansions that override the scanner's, in the format of the command's {@code --corrections}.
 * {@link Arsis#compileCorrections(String)} makes them.
 */
public final class Corrections {
    final CompiledList compiled;

    Corrections(CompiledList compiled) {
        this.compiled = compiled;
    }
}
