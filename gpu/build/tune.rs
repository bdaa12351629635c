//! Two changes to the compiler's PTX that rustc has no option for.

use std::fmt::Write;

/// Left alone, the scanner takes so many registers that few warps fit a multiprocessor.
const REGISTERS: usize = 128;

/// Caps the kernels' registers, and widens the loops that copy or fill memory.
pub fn tune(ptx: &str) -> String {
    let lines: Vec<&str> = ptx.lines().collect();
    let (mut tuned, mut is_in_entry) = (String::new(), false);
    for (index, &line) in lines.iter().enumerate() {
        is_in_entry |= line.contains(".entry ");
        if line == "{" && std::mem::take(&mut is_in_entry) {
            _ = writeln!(tuned, ".maxnreg {REGISTERS}");
        }
        if let Some(found) = ByteLoop::at(&lines[index..]) {
            [16, 8, 4, 2].into_iter().for_each(|width| found.write_wide(width, &mut tuned));
        }
        tuned.extend([line, "\n"]);
    }
    tuned
}

/// LLVM writes each `memcpy` or `memset` of 128 bytes or more as a loop over single bytes. That
/// would be most of a thread's work, so wider loops go first and leave it only the last few.
struct ByteLoop<'a> {
    label: &'a str,
    index: &'a str,
    count: usize,
    from: Origin<'a>,
    to: Access<'a>,
}

enum Origin<'a> {
    Memory(Access<'a>),
    Constant(u8),
}

/// A load or a store of the byte at `base + offset + index`.
struct Access<'a> {
    /// The instruction without its type.
    instruction: &'a str,
    base: &'a str,
    offset: &'a str,
    index: &'a str,
    value: &'a str,
}

impl<'a> Access<'a> {
    /// Takes a load (`ld`) or a store (`st`) off the front of the instructions.
    fn take(instructions: &mut &[&[&'a str]], kind: &str) -> Option<Self> {
        let (symbol, rest) = match **instructions {
            [&["mov.b64", register, symbol], ref rest @ ..] => (Some((register, symbol)), rest),
            ref rest => (None, rest),
        };
        let [&["add.s64", sum, base, index], &[name, first, second], ref rest @ ..] = *rest else {
            return None;
        };
        let instruction = name.strip_suffix(".b8").filter(|name| name.starts_with(kind))?;
        let (address, value) = if kind == "ld" { (second, first) } else { (first, second) };
        let (register, offset) = address.split_once('+').unwrap_or((address, "0"));
        let base =
            symbol.map_or(Some(base), |(register, symbol)| (register == base).then_some(symbol))?;
        (register == sum && base != index).then(|| {
            *instructions = rest;
            Self { instruction, base, offset, index, value }
        })
    }

    /// Sets `register` to the address of the byte that the index stands at.
    fn locate(&self, register: &str) -> String {
        let Self { base, offset, index, .. } = self;
        format!(
            "mov.b64 {register}, {base}; add.s64 {register}, {register}, {offset}; \
             add.s64 {register}, {register}, {index};"
        )
    }
}

impl<'a> ByteLoop<'a> {
    /// The loop that these lines begin with.
    fn at(lines: &[&'a str]) -> Option<Self> {
        let label = lines.first()?.strip_suffix(':')?;
        let words = |line: &&'a str| -> Vec<&'a str> {
            line.split([' ', '\t', ',', ';', '[', ']']).filter(|word| !word.is_empty()).collect()
        };
        let instructions: Vec<Vec<&str>> = lines[1..].iter().take(9).map(words).collect();
        let instructions: Vec<&[&str]> = instructions.iter().map(Vec::as_slice).collect();
        let mut body = &instructions[..];
        let (load, to) = (Access::take(&mut body, "ld"), Access::take(&mut body, "st")?);
        let index = to.index;
        let from = match load {
            Some(load) if (load.value, load.index) == (to.value, index) => Origin::Memory(load),
            Some(_) => return None,
            None => Origin::Constant(to.value.parse::<i16>().ok()? as u8),
        };
        let [step, &["setp.lt.u64", test, tested, count], branch, ..] = *body else { return None };
        let is_loop = step == ["add.s64", index, index, "1"]
            && tested == index
            && branch == [&format!("@{test}"), "bra", label];
        is_loop.then_some(Self { label, index, count: count.parse().ok()?, from, to })
    }

    /// A loop that goes on from the index in steps of `width`, if the addresses are so aligned. It
    /// leaves at least one byte, since the byte loop tests only at its end.
    fn write_wide(&self, width: usize, out: &mut String) {
        let Self { label, index, to, .. } = self;
        let (store, mask, end) = (to.instruction, width - 1, self.count.saturating_sub(width));
        let (kind, value) = match width {
            16 => ("v2.b64".into(), "{%low, %high}"),
            _ => (format!("b{}", 8 * width), "%low"),
        };
        let (source, fetch) = match &self.from {
            Origin::Memory(load) => {
                (load, format!("{}.{kind} {value}, [%from];", load.instruction))
            }
            Origin::Constant(byte) => {
                let bytes = u64::from_le_bytes([*byte; 8]);
                (to, format!("mov.b64 %low, {bytes:#x}; mov.b64 %high, {bytes:#x};"))
            }
        };
        let (locate_from, locate_to) = (source.locate("%from"), to.locate("%to"));
        _ = writeln!(
            out,
            "\t{{
\t.reg .b64 %from, %to, %low, %high; .reg .pred %test;
\t{locate_from}
\t{locate_to}
\tor.b64 %low, %from, %to; and.b64 %low, %low, {mask};
\tsetp.ne.b64 %test, %low, 0; @%test bra {label}_after_{width};
\tsetp.ge.u64 %test, {index}, {end}; @%test bra {label}_after_{width};
{label}_by_{width}:
\t{fetch}
\t{store}.{kind} [%to], {value};
\tadd.s64 %from, %from, {width}; add.s64 %to, %to, {width}; add.s64 {index}, {index}, {width};
\tsetp.lt.u64 %test, {index}, {end}; @%test bra {label}_by_{width};
\t}}
{label}_after_{width}:"
        );
    }
}
