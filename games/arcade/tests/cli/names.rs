//! Text in settings: the names of Merge's tiers.
#![cfg(feature = "merge")]

use crate::support::Folder;

/// The line that `config` prints for the names, or else its complaint. All that it prints must
/// read back the same.
#[track_caller]
fn names(folder: &Folder, flag: &str, value: &str) -> Result<String, String> {
    let output = folder.command("config merge").args([flag, value]).output().unwrap();
    if !output.status.success() {
        assert_eq!(output.status.code(), Some(2));
        return Err(String::from_utf8(output.stderr).unwrap());
    }
    let printed = String::from_utf8(output.stdout).unwrap();
    folder.write("printed", &printed);
    assert_eq!(folder.output("config merge --config printed"), printed);
    Ok(printed.lines().find_map(|line| line.strip_prefix("tier_names = ")).unwrap().into())
}

#[test]
fn names_are_taken_as_text() {
    let folder = Folder::new();
    for (given, taken) in [
        ("[Seed,Sprout,Flower,Bee,Big Bear]", r#"["Seed", "Sprout", "Flower", "Bee", "Big Bear"]"#),
        ("a, b ,c,d,e,", r#"["a", "b", "c", "d", "e"]"#),
        (r#"["a, b",'"c"',"\\","<b>","[#]"]"#, r#"["a, b", "\"c\"", "\\", "<b>", "[#]"]"#),
        (r#"[a,"b,\"c", 'd,\' ,Pooh's,"X" y]"#, r#"["a", "b,\"c", "d,\\", "Pooh's", "\"X\" y"]"#),
        ("[1.50,0x10,1e3,nan,true]", r#"["1.50", "0x10", "1e3", "nan", "true"]"#),
        ("[Cafe\u{301},Żółw,a\u{A0}b,<b>,x=y]", r#"["Café", "Żółw", "a b", "<b>", "x=y"]"#),
        (r#"["e\u0301","\u00A0a","b","c","d"]"#, r#"["é", "a", "b", "c", "d"]"#),
    ] {
        assert_eq!(names(&folder, "--set", &format!("tier_names={given}")), Ok(taken.into()));
    }
}

#[test]
fn a_name_that_cannot_be_used_is_refused_with_the_reason() {
    let folder = Folder::new();
    for (last, reason) in [
        ("x".repeat(500).as_str(), "item 5 of tier_names has 500 characters"),
        ("熊", "item 5 of tier_names has '熊', which cannot be shown"),
        ("a\nb", r"has '\n'"),
        (r#""""#, "item 5 of tier_names is empty"),
        ("e,f,g,h,i", "a list of 5 to 8 values"),
    ] {
        let line = names(&folder, "--set", &format!("tier_names=[a,b,c,d,{last}]")).unwrap_err();
        assert!(line.contains(reason) && line.lines().count() == 1 && line.len() < 300, "{line}");
    }
}

#[test]
fn names_survive_a_windows_editor_and_a_mac() {
    let folder = Folder::new();
    let clean = r#"["Pooh’s", "“Bee”", "Café", "Œuf", "5 €"]"#;
    let windows = b"[\"Pooh\x92s\", \"\x93Bee\x94\", \"Caf\xE9\", \"\x8Cuf\", \"5 \x80\"]";
    for list in [&windows[..], clean.replace('é', "e\u{301}").as_bytes()] {
        folder.write("mine", [b"tier_names = ", list].concat());
        assert_eq!(names(&folder, "--config", "mine"), Ok(clean.into()));
    }
}
