//! Prints the conformance cases, with the reference's results for those that expect `?`.

mod case;
mod command;
mod full;
#[cfg(test)]
mod library;
mod printing;
mod reading;

use std::path::PathBuf;

use case::{Case, HEADER, READING, SCANNING, cases};
use clap::Parser;

#[derive(Parser)]
struct Arguments {
    /// Add the cases of all Pindar and of a play, from this folder of data.
    #[arg(long, value_name = "FOLDER")]
    full: Option<PathBuf>,
}

/// What every interface must print for a case.
fn reference(case: &Case) -> String {
    match (case.expected, case.operation) {
        ("?", "words" | "tap" | "page" | "offsets") => reading::reference(case),
        ("?", _) => command::result(case).expect("only the command's results may be left out"),
        (expected, _) => expected.into(),
    }
}

fn main() -> command::Result<()> {
    let mut chosen: Vec<Case> = cases(SCANNING).chain(cases(READING)).collect();
    if let Some(data) = Arguments::parse().full {
        for is_reading in [false, true] {
            chosen.extend(full::cases(&data, is_reading)?);
        }
    }
    println!("{HEADER}");
    for case in chosen {
        let Case { name, operation, metre, encoding, option, input, .. } = case;
        println!(
            "{}",
            [name, operation, metre, encoding, option, input, &reference(&case)].join("\t")
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cases() -> impl Iterator<Item = Case> {
        super::cases(SCANNING)
    }

    /// Edits are made in runs, of which a whole text knows nothing.
    fn for_whole_text(case: &Case) -> String {
        let expected = reference(case);
        if case.operation == "edits" { expected.replace('¦', "") } else { expected }
    }

    #[test]
    fn the_command_gives_what_the_cases_expect() {
        for case in cases() {
            match command::result(&case) {
                Some(found) => assert_eq!(found, for_whole_text(&case), "{}", case.name),
                None => assert!(["style", "nuclei"].contains(&case.operation), "{}", case.name),
            }
        }
    }

    #[test]
    fn a_scanner_gives_the_same() {
        for case in cases() {
            assert_eq!(library::result(&case), for_whole_text(&case), "{}", case.name);
        }
    }

    #[test]
    fn a_reading_app_gets_what_the_command_tells() {
        for case in super::cases(READING) {
            let expected = reference(&case);
            assert_eq!(reference(&Case { expected: "?", ..case }), expected, "{}", case.name);
            assert_eq!(library::result(&case), expected, "{}", case.name);
            if case.option != "-" {
                assert_ne!(
                    library::result(&Case { option: "-", ..case }),
                    expected,
                    "{}",
                    case.name
                );
            }
        }
    }

    #[test]
    fn the_functions_with_no_options_give_the_same() {
        for case in cases() {
            if let Some(found) = library::default_result(&case) {
                assert_eq!(found, reference(&case), "{}", case.name);
            }
        }
    }

    #[test]
    fn a_case_fails_without_its_option() {
        for case in cases().filter(|case| case.option != "-") {
            let without = command::result(&Case { option: "-", ..case });
            assert_ne!(without, Some(for_whole_text(&case)), "{}", case.name);
        }
    }

    #[test]
    fn a_case_of_song_or_of_a_scene_fails_with_that_switched_off() {
        for (word, option) in [("strophes", "no-responsion"), ("scene", "lines")] {
            let is_of_it = |case: &Case| case.name.contains(word) && case.option == "-";
            assert!(cases().filter(is_of_it).count() >= 3);
            for case in cases().filter(is_of_it) {
                let switched_off = command::result(&Case { option, ..case });
                assert_ne!(switched_off, Some(for_whole_text(&case)), "{}", case.name);
            }
        }
    }
}
