// It is only compiled. Each `@ts-expect-error` fails if the types let the line through.

import { type Edition, type Syllable, ArsisError, load } from "arsis";
import { mount } from "arsis/view";

const arsis = await load({ model: "small", metre: "hexameter" });
const marked: string = arsis.macronize("θεά", { marks: "breves" });
const first: Syllable = arsis.with({ detail: "certainty" }).scanBatch([["θε", "ά"], marked])[0].syllables[0];
const length: "long" | "short" | undefined = first.vowel?.length;
const edition: Edition = await arsis.open(new Blob([length ?? ""]), { format: "tei" });
const bytes: Uint8Array = edition.macronize();
const left: number = arsis.markPage(document.body, { skip: ".note" }).remove();
const line: number | null = new ArsisError(`${bytes} ${left}`).line;
mount(document.body).show(edition.view());

// @ts-expect-error
arsis.macronize(line);
// @ts-expect-error
arsis.macronize("θεά", { marks: "dots" });
// @ts-expect-error
arsis.scan("θεά").syllables[0].vowel.length;
// @ts-expect-error
await load({ model: "large" });
// @ts-expect-error
edition.verses()[0].scansion.meter;
