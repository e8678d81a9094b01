//! The `[signature]` table.

use judge_model::message;
use judge_model::problem::{MAX_PARAMS, Param, Signature};
use judge_model::value::Type;
use toml::Spanned;

use super::diagnostic::Fault;
use super::{bounds, schema};

pub fn load(given: &schema::Signature) -> Result<Signature, Fault> {
    let mut params: Vec<Param> = Vec::new();
    for param in &given.params {
        let name = param.name.get_ref();
        let refuse = |cause| Err(Fault::new(param.name.span(), cause));
        if !Param::is_valid_name(name) {
            return refuse(message!(
                "매개변수 이름으로 쓸 수 없습니다: `{name}`. 영문자, 숫자, `_`만 쓰세요",
                "`{name}` is no parameter name; use ASCII letters, digits and `_`"
            ));
        } else if params.iter().any(|earlier| earlier.name == *name) {
            return refuse(message!(
                "이름이 `{name}`인 매개변수가 둘입니다",
                "two parameters are named `{name}`"
            ));
        } else if params.len() == MAX_PARAMS {
            return refuse(message!(
                "매개변수는 {MAX_PARAMS}개까지만 둘 수 있습니다",
                "a signature may have at most {MAX_PARAMS} parameters"
            ));
        }
        let Some(ty) = &param.ty else {
            return refuse(message!("`type` 키가 빠졌습니다", "missing key `type`"));
        };
        params.push(Param::unbounded(name, load_type(ty)?));
    }
    // A bound may name any parameter, so all are known first.
    for (index, param) in given.params.iter().enumerate() {
        params[index].bounds = bounds::load(param, params[index].ty, &params)?;
    }
    let signature = Signature { params, returns: load_type(&given.returns)? };
    signature.order().map_err(|index| {
        Fault::new(
            given.params[index].name.span(),
            message!(
                "제한이 서로를 참조하며 순환합니다. 하나를 지우세요",
                "its bounds lead in a circle; drop one of them"
            ),
        )
    })?;
    Ok(signature)
}

fn load_type(given: &Spanned<String>) -> Result<Type, Fault> {
    given.get_ref().parse().map_err(|cause| Fault::new(given.span(), cause))
}
