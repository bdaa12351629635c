//! The build script's changes to the PTX.

#[path = "../build/tune.rs"]
mod tune;

const COPY: &str = "\
$L__BB1_2:
\tmov.b64 \t%rd2, TABLE;
\tadd.s64 \t%rd3, %rd2, %rd1;
\tld.global.nc.b8 \t%rs1, [%rd3];
\tadd.s64 \t%rd5, %rd4, %rd1;
\tst.local.b8 \t[%rd5+136], %rs1;
\tadd.s64 \t%rd1, %rd1, 1;
\tsetp.lt.u64 \t%p1, %rd1, 456;
\t@%p1 bra \t$L__BB1_2;
";

#[test]
fn a_copy_gets_wider_loops_that_stop_short_of_its_end() {
    let tuned = tune::tune(COPY);
    assert!(tuned.ends_with(COPY));
    for part in [
        "mov.b64 %from, TABLE;",
        "add.s64 %to, %to, 136;",
        "ld.global.nc.v2.b64 {%low, %high}, [%from];",
        "setp.lt.u64 %test, %rd1, 440; @%test bra $L__BB1_2_by_16;",
        "st.local.b16 [%to], %low;",
    ] {
        assert!(tuned.contains(part), "{part} is not in {tuned}");
    }
}

#[test]
fn other_loops_are_left_alone() {
    for (old, new) in [
        ("%rd1, 1;", "%rd1, 2;"),
        ("456", "%rd9"),
        ("], %rs1", "], %rs2"),
        ("[%rd3]", "[%rd7]"),
        ("%rd4, %rd1", "%rd4, %rd8"),
        ("bra \t$L__BB1_2", "bra \t$L__BB1_3"),
    ] {
        let other = COPY.replace(old, new);
        assert_eq!(tune::tune(&other), other);
    }
}
