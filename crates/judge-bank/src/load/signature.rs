//! The `[signature]` table.

use judge_model::message;
use judge_model::problem::{MAX_PARAMS, Param, Signature, Stdin};
use judge_model::value::{Scalar, Type};
use toml::Spanned;

use super::diagnostic::Fault;
use super::{bounds, schema};

pub fn load(table: &Spanned<schema::Signature>) -> Result<Signature, Fault> {
    let given = table.get_ref();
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
    let signature = with_task(params, table)?;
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

fn with_task(params: Vec<Param>, table: &Spanned<schema::Signature>) -> Result<Signature, Fault> {
    match (&table.get_ref().returns, &table.get_ref().stdin) {
        (Some(returns), None) => Ok(Signature::function(params, load_type(returns)?)),
        (None, Some(layout)) => {
            let stdin = Stdin::parse(layout.get_ref(), &params)
                .map_err(|cause| Fault::new(layout.span(), cause))?;
            let signature = Signature::function(params, Type::scalar(Scalar::String));
            Ok(Signature { stdin: Some(stdin), ..signature })
        }
        (Some(returns), Some(_)) => Err(Fault::new(
            returns.span(),
            message!(
                "`stdin`을 읽는 프로그램은 답을 출력합니다. `returns`를 지우세요",
                "a program that reads `stdin` prints its answer; remove `returns`"
            ),
        )),
        (None, None) => Err(Fault::new(
            table.span(),
            message!(
                "`returns` 키가 빠졌습니다. 표준 입력을 읽는 문제라면 `stdin`을 적으세요",
                "missing key `returns`, or `stdin` for a program on standard input"
            ),
        )),
    }
}

fn load_type(given: &Spanned<String>) -> Result<Type, Fault> {
    given.get_ref().parse().map_err(|cause| Fault::new(given.span(), cause))
}
