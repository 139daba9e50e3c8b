use crate::support::Folder;

const CLEAN: &str = "# Café rules\nrivals = 17\naggression = \"passive\"\ndot_spawn_rate = 1.5\n";

#[track_caller]
fn assert_has_lines(toml: &str, lines: &[&str]) {
    for line in lines {
        assert!(toml.lines().any(|found| found == *line), "no {line:?} in\n{toml}");
    }
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn set_takes_toml_values_and_bare_words() {
    let toml = Folder::new().output(
        "config era --set aggression=passive --set mode=\"classic\" --set Dot-Value=0x10 \
         --set thresholds=[50,300,600,1_000,1500,2200] --set dot_spawn_rate=0.75 \
         --set era_tints=[#ff0000,#00FF00,#0000ff,#ffffff,#ffffff,#ffffff,#000000]",
    );
    assert_has_lines(
        &toml,
        &[
            "aggression = \"passive\"",
            "dot_value = 16",
            "thresholds = [50, 300, 600, 1000, 1500, 2200]",
            "dot_spawn_rate = 0.75",
        ],
    );
    assert!(toml.contains(r##"era_tints = ["#ff0000", "#00ff00", "#0000ff", "##));
}

#[test]
fn printed_settings_read_back_the_same() {
    let folder = Folder::new();
    let changes = "--set rivals=29 --set dot_spawn_rate=0.333 --set ground_mix=[0,5,0]";
    let printed = folder.output(&format!("config era {changes}"));
    assert_ne!(printed, folder.output("config era"));
    folder.write("era.toml", &printed);
    assert_eq!(folder.output("config era --config era.toml"), printed);
    assert_eq!(
        folder.output("sim era --ticks 300 --config era.toml"),
        folder.output(&format!("sim era --ticks 300 {changes}"))
    );
}

#[test]
fn set_wins_over_the_file_and_only_the_result_is_checked() {
    let folder = Folder::new();
    folder.write("era.toml", "rivals = 999\ndots = 20\n");
    let toml = folder.output("config era --set rivals=0 --set RIVALS=12 --config era.toml");
    assert_has_lines(&toml, &["rivals = 12", "dots = 20", "arena_size = 3000"]);
}

#[test]
fn a_mode_brings_its_own_defaults_and_limits_wherever_it_is_given() {
    let folder = Folder::new();
    let classic = ["rivals = 4", "arena_size = 2000", "dots = 30"];
    assert_has_lines(&folder.output("config era --set mode=classic"), &classic);
    assert_has_lines(&folder.output("config era --set mode=horde"), &["rivals = 1000"]);
    folder.write("era.toml", "rivals = 5000\n");
    assert_has_lines(
        &folder.output("config era --config era.toml --set mode=horde"),
        &["rivals = 5000"],
    );
    folder.assert_fails(
        "sim era --set rivals=11 --set mode=classic",
        2,
        &["1 to 10 in classic mode"],
    );
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let folder = Folder::new();
    folder.write("clean.toml", CLEAN);
    let expected = folder.output("config era --config clean.toml");
    assert_has_lines(
        &expected,
        &["rivals = 17", "aggression = \"passive\"", "dot_spawn_rate = 1.5"],
    );

    let windows = format!("\u{FEFF}{}", CLEAN.replace('\n', "\r\n"));
    for (name, bytes) in [
        ("bom-crlf", windows.clone().into_bytes()),
        ("cr", CLEAN.replace('\n', "\r").into_bytes()),
        ("utf-16le", utf16(&windows, u16::to_le_bytes)),
        ("utf-16be", utf16(&windows, u16::to_be_bytes)),
        ("utf-16le-unmarked", utf16(CLEAN, u16::to_le_bytes)),
        ("utf-16be-unmarked", utf16(CLEAN, u16::to_be_bytes)),
        ("latin-1", CLEAN.chars().map(|character| character as u8).collect()),
        ("pasted", CLEAN.replace(' ', "\u{A0}").into_bytes()),
        ("capitals", CLEAN.to_uppercase().into_bytes()),
        ("decimal", CLEAN.replace("17", "17.0").into_bytes()),
        ("quoted", CLEAN.replace("17", "\"17\"").into_bytes()),
        ("unfinished", CLEAN.trim_end().into()),
    ] {
        folder.write(name, bytes);
        assert_eq!(folder.output(&format!("config era --config {name}")), expected, "{name}");
    }
}

#[test]
fn a_bad_setting_says_what_is_allowed() {
    let folder = Folder::new();
    for command in ["era", "sim era", "config era", "shot era --out a.png"] {
        folder.assert_fails(&format!("{command} --set rivals=0"), 2, &["rivals", "from 10 to"]);
    }
    for (setting, allowed) in [
        ("speed=2", "the settings are mode, players, rivals"),
        ("rivals=2.5", "a whole number"),
        ("rivals=nan", "a whole number"),
        ("rivals=true", "a whole number"),
        ("rivals=", "a whole number"),
        ("rivals=99999999999999999999", "a whole number"),
        ("aggression=rude", "one of passive, balanced, aggressive"),
        ("thresholds=[1,2]", "a list of 6 values"),
        ("thresholds=[6,5,4,3,2,1]", "greater than the one before"),
    ] {
        folder.assert_fails(&format!("sim era --set {setting}"), 2, &["--set: ", allowed]);
    }
}

#[test]
fn a_mistake_in_a_file_names_its_line() {
    let folder = Folder::new();
    for (text, status, phrase) in [
        ("rivals = 0", 2, "rivals cannot be 0: it must be a whole number from 10 to"),
        ("rivals = { many = true }", 2, "rivals cannot be"),
        ("rival = 3", 2, "no setting \"rival\"; the settings are mode, players, rivals"),
        ("[era]", 2, "no setting \"era\""),
        ("Dots = 30", 2, "dots is set twice"),
        ("dots = 30", 1, "`dots = 30` is not valid TOML: duplicate key"),
        ("aggression = passive", 1, "`aggression = passive` is not valid TOML"),
    ] {
        folder.write("my.toml", format!("# Mine\r\ndots = 20\r\n{text}\r\n"));
        folder.assert_fails("config era --config my.toml", status, &["my.toml, line 3: ", phrase]);
    }
}

#[test]
fn a_file_is_at_most_one_mebibyte() {
    let folder = Folder::new();
    let padded = |length: usize| format!("{CLEAN}{}", "\n".repeat(length - CLEAN.len()));
    folder.write("full", padded(1 << 20));
    assert_has_lines(&folder.output("config era --config full"), &["rivals = 17"]);
    folder.write("over", padded((1 << 20) + 1));
    folder.assert_fails("config era --config over", 1, &["over", "at most 1 MiB"]);
    folder.assert_fails("config era --config missing", 1, &["cannot read missing"]);
    folder.assert_fails("config era --config .", 1, &["is a directory"]);
}

#[test]
fn deep_nesting_is_refused() {
    let folder = Folder::new();
    for text in [
        format!("rivals = {}{}", "[".repeat(200_000), "]".repeat(200_000)),
        format!("rivals = {}", "{a=".repeat(200_000)),
        format!("{}b = 1", "a.".repeat(200_000)),
    ] {
        folder.write("deep", text);
        folder.assert_fails("config era --config deep", 1, &["deep", "not valid TOML"]);
    }
    let argument = format!("config era --set rivals={}{}", "[".repeat(9000), "]".repeat(9000));
    folder.assert_fails(&argument, 2, &["rivals cannot be"]);
}
