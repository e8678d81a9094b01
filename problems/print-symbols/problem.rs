use crate::kit::*;

programs!(reference);

fn reference() -> &'static str {
    r#"!@#$%^&*(\'"<>?:;"#
}
