use serde_json::Value;

use super::Folder;

#[test]
fn json_has_each_figure_within_its_interval() {
    let json = Folder::new().output("estimate 28 --seconds 0.01 --memory 9 --seed 8 --format json");
    let estimate: Value = serde_json::from_str(&json).unwrap();
    for key in ["count", "core_hours", "memory_bytes"] {
        let figures =
            ["_low", "", "_high"].map(|end| estimate[format!("{key}{end}")].as_f64().unwrap());
        assert!(0.0 < figures[0] && figures.is_sorted(), "{json}");
    }
    assert!(estimate["count"].is_u64() && estimate["memory_bytes_high"] == 9 << 20, "{json}");
}

#[test]
fn text_says_how_it_knows() {
    let exact = Folder::new().output("estimate 8");
    assert!(exact.starts_with("count       92\n") && exact.contains("counted in full"), "{exact}");
    let sampled = Folder::new().output("estimate 17 --seconds 0.01");
    assert!(sampled.contains(" of 48,344 tasks") && sampled.contains("95%"), "{sampled}");
}

#[test]
fn bad_arguments_name_their_cause() {
    for seconds in ["0", "-1", "NaN", "inf", "1e9", "soon"] {
        Folder::new().refuses(&format!("estimate 20 --seconds {seconds}"), "a number above 0");
    }
    Folder::new().refuses("estimate 29", "from 1 to 28");
    Folder::new().refuses("estimate 20 --memory 7", "at least 8 MB");
}
