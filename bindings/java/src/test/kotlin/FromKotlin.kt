// Uses the jar as a Kotlin app does. It throws if Kotlin sees a type or a result wrongly.
import arsis.Arsis
import arsis.Detail
import arsis.Detector
import arsis.Dialect
import arsis.Doubt
import arsis.Length
import arsis.Options
import arsis.Runs
import arsis.Syllable
import kotlin.reflect.typeOf

const val LINE = "μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος"

/** The type that Kotlin infers. Without annotations it is a platform type, which equals no other. */
inline fun <reified T> T.inferred() = typeOf<T>()

fun main() = Arsis.open().use { arsis ->
    val options = Options.DEFAULT.withDetail(Detail.CERTAINTY).withDialect(null).withWords(null)
    val verse = arsis.scan(LINE, options)

    check(System.lineSeparator().inferred() != typeOf<String>())
    check(verse.metre().inferred() == typeOf<String>())
    check(verse.syllables().first().inferred() == typeOf<Syllable>())
    check(verse.dialect().inferred() == typeOf<Dialect?>())
    check(verse.nextBest().inferred().isMarkedNullable)
    check(verse.syllables().first().vowel().inferred().isMarkedNullable)
    check(verse.song().inferred().isMarkedNullable && verse.periodEnd().inferred().isMarkedNullable)
    check(arsis.wordAt(LINE, 0).inferred().isMarkedNullable)
    check(Detector.open().detect(LINE).doubt().inferred() == typeOf<Doubt?>())

    check(verse.syllables().filter { it.vowel()?.length() == Length.LONG }.map { it.text() } == listOf("ὰ "))
    check(arsis.wordAt(Runs.of("μῆνιν ἄει", "δε"), 7)?.text() == "ἄειδε")
    check(!verse.isCorrected)
    check(setOf(verse, arsis.scan(LINE, options)).size == 1)
}
