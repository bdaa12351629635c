//! A TEI document with every witness's lines, and a link group for each two witnesses.

use std::fmt::Write;

use arsis_text::escape;

use super::remarks::remarks;
use crate::align::collation::{Alignment, Collation};

pub const OPENING: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Alignment</title></titleStmt>
      <publicationStmt><p>Made by Arsis.</p></publicationStmt>
      <sourceDesc>
        <listWit>
"#;

pub fn write(collation: &Collation) -> String {
    let mut out = String::new();
    document(collation, &mut out).expect("a string takes any text");
    out
}

fn document(collation: &Collation, out: &mut String) -> std::fmt::Result {
    out.push_str(OPENING);
    let witnesses = || (1..).zip(collation.witnesses());
    for (id, witness) in witnesses() {
        write!(out, r#"          <witness xml:id="w{id}">"#)?;
        escape::xml(&witness.name, out);
        out.push_str("</witness>\n");
    }
    out.push_str("        </listWit>\n      </sourceDesc>\n    </fileDesc>\n  </teiHeader>\n");
    out.push_str("  <text>\n    <body>\n");
    for (id, witness) in witnesses() {
        writeln!(out, r##"      <div xml:id="w{id}.text" type="witness" corresp="#w{id}">"##)?;
        for verse in witness.verses() {
            write!(out, r#"        <l xml:id="w{id}.l{}""#, verse.number)?;
            escape::attribute("n", &verse.citation(), out);
            out.push('>');
            escape::xml(&verse.text, out);
            out.push_str("</l>\n");
        }
        out.push_str("      </div>\n");
    }
    // The schema wants a link in every group.
    for alignment in collation.alignments().iter().filter(|it| !it.pairs.is_empty()) {
        link_group(collation, alignment, out)?;
    }
    out.push_str("    </body>\n  </text>\n</TEI>\n");
    Ok(())
}

fn link_group(collation: &Collation, alignment: &Alignment, out: &mut String) -> std::fmt::Result {
    let (two, [a, b]) = (alignment.witnesses, alignment.witnesses.map(|index| index + 1));
    writeln!(out, r##"      <linkGrp type="alignment" domains="#w{a}.text #w{b}.text">"##)?;
    for pair in &alignment.pairs {
        let [line_a, line_b] = collation.verses(two, pair.verses).map(|verse| verse.number);
        write!(out, r##"        <link target="#w{a}.l{line_a} #w{b}.l{line_b}""##)?;
        let remarks = remarks(pair, &collation.compare(two, pair));
        if !remarks.is_empty() {
            write!(out, r#" type="{}""#, remarks.join("-"))?;
        }
        writeln!(out, r#" cert="{:.3}"/>"#, pair.score)?;
    }
    writeln!(out, "      </linkGrp>")
}
