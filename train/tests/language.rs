//! Training a language detector.

use arsis_core::language::Detector;
use arsis_train::language::{Sample, SampleError, Settings, train};
use fastrand::Rng;
use unicode_normalization::UnicodeNormalization;

const SONGS: [(&str, &str); 4] = [
    ("cym", "mae hen wlad fy nhadau yn annwyl i mi gwlad beirdd a chantorion enwogion o fri "),
    ("got", "𐌰𐍄𐍄𐌰 𐌿𐌽𐍃𐌰𐍂 𐌸𐌿 𐌹𐌽 𐌷𐌹𐌼𐌹𐌽𐌰𐌼 𐍅𐌴𐌹𐌷𐌽𐌰𐌹 𐌽𐌰𐌼𐍉 𐌸𐌴𐌹𐌽 "),
    ("kor", "나 보기가 역겨워 가실 때에는 말없이 고이 보내 드리우리다 "),
    ("lzh", "床前明月光疑是地上霜舉頭望明月低頭思故鄉"),
];

fn sample(code: &str, text: &str) -> Sample {
    Sample { code: code.into(), text: text.repeat(150) }
}

fn file(samples: &[Sample]) -> Vec<u8> {
    train(samples, Settings::default()).unwrap().file
}

#[test]
fn any_script_is_learned_composed_or_not() {
    let file = file(&SONGS.map(|(code, text)| sample(code, text)));
    let detector = Detector::from_bytes(&file).unwrap();
    for (code, text) in SONGS {
        let part: String = text.chars().skip(4).take(14).collect();
        assert_eq!(detector.detect(&*part).code(), code);
        assert_eq!(detector.detect(&*String::from_iter(part.nfd())), detector.detect(&*part));
    }
    assert_eq!(detector.detect("μῆνιν ἄειδε θεά").code(), "und");
}

#[test]
fn languages_beyond_one_table_are_told() {
    let word = |rng: &mut Rng| (0..6).map(|_| rng.lowercase()).chain([' ']).collect::<String>();
    let mut rng = Rng::with_seed(1);
    let texts: Vec<String> = (0..70).map(|_| word(&mut rng) + &word(&mut rng)).collect();
    let samples = Vec::from_iter(texts.iter().zip(0..).map(|(it, n)| sample(&format!("l{n}"), it)));
    let file = file(&samples);
    let detector = Detector::from_bytes(&file).unwrap();
    for (text, Sample { code, .. }) in texts.iter().zip(&samples) {
        assert_eq!(detector.detect(&**text).code(), code);
    }
}

#[test]
fn a_sample_of_und_is_rejected_and_not_named() {
    let (english, scots) = ("the old land of my fathers ", "the auld land o ma faithers ");
    let mut samples = vec![sample("cym", SONGS[0].1), sample("eng", english)];
    let answers = |samples: &[Sample]| {
        let file = file(samples);
        let detector = Detector::from_bytes(&file).unwrap();
        assert_eq!(detector.languages().len(), 2);
        [english, scots].map(|text| detector.detect(text).code().to_owned())
    };
    assert_eq!(answers(&samples), ["eng", "eng"]);
    samples.extend([sample("und.sco", scots), sample("und", "gernikako arbola da ")]);
    assert_eq!(answers(&samples), ["eng", "und"]);
}

#[test]
fn the_seed_alone_decides_the_file() {
    let samples = [sample("cym", SONGS[0].1), sample("eng", "the old land of my fathers ")];
    let file = |seed| train(&samples, Settings { kibibytes: Some(8), seed }).unwrap().file;
    assert!(file(1) == file(1) && file(1) != file(2));
}

#[test]
fn unusable_samples_are_refused() {
    let error = |other| train(&[sample("cym", SONGS[0].1), other], Settings::default()).err();
    assert_eq!(train(&[], Settings::default()).err(), Some(SampleError::Count(0)));
    assert_eq!(error(sample("CYM", "a ")), Some(SampleError::Twice("CYM".into())));
    assert_eq!(error(sample("eng", "1066 ")), Some(SampleError::Short("eng".into(), 0)));
    for code in ["", "old norse", "seventeen-letters"] {
        assert_eq!(error(sample(code, "a ")), Some(SampleError::Code(code.into())));
    }
}

/// The file was trained on a line of Welsh and a line of English. It must never be made again.
#[test]
fn a_stored_file_of_version_1_still_tells_its_languages() {
    let detector = Detector::from_bytes(include_bytes!("language/version-1.arsis")).unwrap();
    assert_eq!(detector.detect("hen wlad fy nhadau").code(), "cym");
    assert_eq!(detector.detect("land of my fathers").code(), "eng");
}
