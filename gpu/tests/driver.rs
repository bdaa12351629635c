//! `arsis-gpu` from end to end, on the stand-in driver, against the commands of `arsis`.

mod passages;

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use arsis_cli::{read, train};
use arsis_kernels::engine::OpaqueScratch;
use arsis_train::learn::Cpu;
use clap::Parser;
use passages::{BETA, CORRECTIONS, POEMS, SCENE, STROPHES, WORDS};

/// How many threads the stand-in runs at once, unless it is told otherwise.
const THREADS: usize = 256;

#[derive(Parser)]
enum OnCpu {
    Scan(read::Scan),
    Macronize(read::Macronize),
    Train(train::Train),
}

/// A folder with the driver in it. In a command, `@name` is a file there.
struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        let driver = std::env::current_exe().unwrap().with_file_name("libarsis_stand_in_driver.so");
        fs::copy(driver, folder.path("libcuda.so.1")).unwrap();
        for (name, text) in [
            ("poems", POEMS),
            ("beta", BETA),
            ("words", WORDS),
            ("corrections", CORRECTIONS),
            ("scene", SCENE),
            ("song", &STROPHES.join("\n").repeat(3)),
            ("edition.xml", &passages::tei()),
            ("epic", &passages::epic(1000)),
            ("blank", "\n \n"),
        ] {
            fs::write(folder.path(name), text).unwrap();
        }
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn arguments(&self, command: &str) -> Vec<PathBuf> {
        let argument =
            |word: &str| word.strip_prefix('@').map_or(word.into(), |name| self.path(name));
        command.split(' ').map(argument).collect()
    }

    fn on_cpu(&self, command: &str) {
        match OnCpu::parse_from(self.arguments(&format!("arsis {command}"))) {
            OnCpu::Scan(scan) => scan.run(|job| job.run()),
            OnCpu::Macronize(macronize) => macronize.run(|job| job.run()),
            OnCpu::Train(train) => train.run(&mut Cpu),
        }
        .unwrap();
    }

    fn try_on_gpu(&self, command: &str, machine: &[(&str, &str)]) -> Output {
        let mut program = Command::new(env!("CARGO_BIN_EXE_arsis-gpu"));
        program.args(self.arguments(command)).env("LD_LIBRARY_PATH", self.0.path());
        program.envs(machine.iter().copied()).output().unwrap()
    }

    fn on_gpu(&self, command: &str) -> String {
        let output = self.try_on_gpu(command, &[]);
        assert!(output.status.success(), "{command}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    fn assert_fails(&self, command: &str, machine: &[(&str, &str)], reason: &str) {
        let output = self.try_on_gpu(command, machine);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(1) && message.contains(reason),
            "{command}: {message}"
        );
    }
}

#[test]
fn it_prints_the_same_bytes() {
    let folder = Folder::new();
    let utf16 = "\u{FEFF}".encode_utf16().chain(POEMS.encode_utf16()).flat_map(u16::to_le_bytes);
    fs::write(folder.path("utf16"), utf16.collect::<Vec<u8>>()).unwrap();
    fs::write(folder.path("long"), POEMS.replace('\n', " ").repeat(60)).unwrap();
    for command in [
        "scan @poems",
        "scan @blank --format brackets",
        "scan @poems @long @blank @poems --format brackets",
        "scan @poems --format jsonl --words @words --dialect comic",
        "scan @poems --format jsonl --metre iambic:x-u-x-u-x-u-",
        "scan @beta --encoding beta --metre Hexameter",
        "scan @poems @scene --format tei",
        "scan @edition.xml --format tei",
        "scan @poems --format brackets --corrections @corrections",
        "scan @song @edition.xml --format jsonl",
        "scan @song --no-responsion",
        "scan @scene @epic --format brackets",
        "macronize @scene @song @poems --words @words",
        "macronize @edition.xml",
        "macronize @utf16 @poems --breves",
        "macronize @poems --marks ascii --exact",
    ] {
        folder.on_cpu(&format!("{command} -o @expected"));
        folder.on_gpu(&format!("{command} -o @found"));
        assert!(folder.read("found") == folder.read("expected"), "{command}");
    }
}

#[test]
fn a_text_larger_than_the_device_is_streamed() {
    let folder = Folder::new();
    let model = arsis_core::Model::EMBEDDED_FILE.len();
    let memory = model + (10 << 20);
    // Long runs of spaces make it large without making it slow.
    let text = POEMS.replace(",\n", &format!(",{:2000}\n", ""));
    fs::write(folder.path("large"), text.repeat(memory / text.len())).unwrap();
    folder.on_cpu("macronize @large -o @expected");
    let machine = [("STAND_IN_MEMORY", &*memory.to_string())];
    assert!(folder.try_on_gpu("macronize @large -o @found --threads 2", &machine).status.success());
    assert!(folder.read("found") == folder.read("expected"));

    // This is enough for the model and the threads' scratch memory, and not for a launch.
    let enough = model + (THREADS * size_of::<OpaqueScratch>()) + (64 << 10);
    let machine = [("STAND_IN_MEMORY", &*enough.to_string())];
    assert!(folder.try_on_gpu("macronize @blank", &machine).status.success());
    folder.assert_fails("macronize @large -o @found", &machine, "too little memory");
    assert!(folder.read("found") == folder.read("expected"), "the earlier output is lost");
}

#[test]
fn checkpoints_pass_between_the_trainers() {
    let folder = Folder::new();
    // So small a batch makes several chunks of an epoch.
    passages::write_recipe(folder.0.path(), 1);
    let train = "train @ --recipe @recipe.toml";
    folder.on_cpu(&format!("{train} -o @cpu"));
    folder.on_gpu(&format!("{train} -o @gpu"));
    let resumed = format!("{train} -o @both --checkpoint @checkpoint");
    folder.on_gpu(&format!("{resumed} --stop-after 1"));
    folder.on_cpu(&format!("{resumed} --stop-after 1"));
    assert!(!folder.path("both/a.arsis").exists());
    folder.on_gpu(&resumed);
    for model in ["gpu/a.arsis", "gpu/b.arsis", "both/a.arsis", "both/b.arsis"] {
        assert!(
            folder.read(model) == folder.read(&format!("cpu/{}", &model[model.len() - 7..])),
            "{model}"
        );
    }
    assert!(folder.on_gpu("scan @poems --model @gpu/a.arsis").contains("hexameter"));

    let saved = folder.read("checkpoint");
    folder.assert_fails(&format!("{resumed} --seed 2"), &[], "another recipe, seed");
    folder.assert_fails(
        &format!("{train} -o @both --checkpoint @poems"),
        &[],
        "not an Arsis checkpoint",
    );
    assert!(folder.read("checkpoint") == saved && folder.read("poems") == POEMS.as_bytes());
    folder.assert_fails(
        &format!("{train} -o @gpu"),
        &[("STAND_IN_MEMORY", "9000")],
        "too little memory",
    );
}

#[test]
fn a_machine_that_cannot_serve_is_named() {
    let folder = Folder::new();
    for (setting, reason) in [
        (("STAND_IN_INIT", "100"), "finds no device"),
        (("STAND_IN_INIT", "12345"), "the driver failed (CUDA error 12345 in cuInit)"),
        (("STAND_IN_LAUNCH", "719"), "launch failure (CUDA error 719 in cuLaunchKernel)"),
        (("STAND_IN_CAPABILITY", "7"), "compute capability 8.0"),
        (("STAND_IN_MEMORY", "9000"), "too little memory"),
    ] {
        folder.assert_fails("scan @poems", &[setting], reason);
    }
    // An empty file hides any real driver too.
    fs::write(folder.path("libcuda.so.1"), "").unwrap();
    folder.assert_fails("scan @poems", &[], "no NVIDIA driver");
    assert!(folder.on_gpu("--help").contains("macronize"));
}

#[test]
fn a_likely_failure_gives_its_number_its_cause_and_the_compilers_log() {
    let folder = Folder::new();
    for (call, status, cause) in [
        ("STAND_IN_INIT", "34", "stub"),
        ("STAND_IN_INIT", "36", "too old for this call"),
        ("STAND_IN_INIT", "46", "compute mode"),
        ("STAND_IN_INIT", "803", "differ in version"),
        ("STAND_IN_INIT", "804", "cuda-compat"),
        ("STAND_IN_LOAD", "221", "PTX compiler is missing"),
        ("STAND_IN_LOAD", "222", "too old for the kernels"),
        ("STAND_IN_LOAD", "218", "whose log is: ptxas fatal: refused)"),
    ] {
        for reason in [cause, &format!("CUDA error {status} in")] {
            folder.assert_fails("scan @poems", &[(call, status)], reason);
        }
    }
}

#[test]
fn the_size_of_a_launch_follows_from_the_device() {
    let folder = Folder::new();
    for (multiprocessors, size) in [("2", "256 threads, 32 KiB"), ("10", "1280 threads, 160 KiB")] {
        let machine = [("STAND_IN_MULTIPROCESSORS", multiprocessors)];
        let report = folder.try_on_gpu("bench @epic --lines 1", &machine).stdout;
        assert!(String::from_utf8(report).unwrap().contains(size), "{size}");
    }
}

#[test]
fn the_benchmark_reports_each_figure() {
    let report = Folder::new().on_gpu("bench @epic --lines 100");
    for figure in [
        "to open stand-in",
        "brackets, kernels",
        "device's share\t100.0%",
        "macronize, memory to memory",
    ] {
        assert!(report.contains(figure), "{report}");
    }
}
