//! Errors in Korean.

use super::{Cause, Field, Grouped, Place};
use crate::limits::Limit;

pub fn place(place: Place) -> String {
    let parts = [
        place.line.map(|line| format!("{line}번째 줄")),
        place.player.map(|player| format!("플레이어 {player:?}")),
        place.turn.map(|turn| format!("{turn}턴")),
        place.field.map(|it| field(it).to_owned()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

fn field(field: Field) -> &'static str {
    match field {
        Field::Count | Field::Turns => "턴 수",
        Field::Rock => "묵",
        Field::Scissors => "찌",
        Field::Paper => "빠",
        Field::Ev1 => "EV1(플레이어 1의 HP)",
        Field::Ev2 => "EV2(플레이어 2의 HP)",
        Field::At => "AT",
        Field::D => "D",
        Field::Sides => "주사위 면 수",
        Field::Modulus => "모듈러",
        Field::Turn => "턴",
        Field::Case => "케이스",
    }
}

pub fn cause(cause: &Cause) -> String {
    match cause {
        Cause::UnknownProblem(name) => format!("\"{name}\" 문제는 없습니다. mukjjippa 또는 vampiros를 쓰세요"),
        Cause::UnknownResult(name) => format!("\"{name}\" 결과는 없습니다"),
        Cause::EmptyInput => "입력에 숫자가 없습니다".into(),
        Cause::EmptyCell => "숫자가 비어 있습니다".into(),
        Cause::NotANumber(text) => format!("숫자가 아닙니다: \"{text}\""),
        Cause::AmbiguousNumber(text) => {
            format!(
                "\"{text}\"의 기호가 소수점인지 천 단위 구분인지 알 수 없습니다. 천 단위 구분을 빼거나 소수 자리를 하나 늘리세요"
            )
        }
        Cause::Negative(text) => format!("0 이상이어야 합니다(입력값 {text})"),
        Cause::OutOfRange { text, least, most } => {
            format!("{least} 이상 {} 이하의 정수여야 합니다(입력값 {text})", Grouped(*most))
        }
        Cause::ZeroRow => "세 가중치가 모두 0입니다. 하나는 0보다 커야 합니다".into(),
        Cause::RowWidth { expected, found } => format!("이 줄에는 숫자가 {expected}개 있어야 하는데 {found}개입니다"),
        Cause::RowCount { expected, found } => {
            format!("줄이 모자랍니다. 턴 수대로라면 가중치가 {expected}줄이어야 하는데 {found}줄입니다")
        }
        Cause::NumberCount { expected, found } => format!("숫자가 모자랍니다. {expected}개가 필요한데 {found}개입니다"),
        Cause::LeftOver => "입력이 끝난 뒤에 숫자가 남아 있습니다".into(),
        Cause::MissingCount => {
            "한 줄에 가중치가 셋이면 첫 줄에 턴 수를 쓰고, A의 줄을 모두 쓴 다음 B의 줄을 써야 합니다".into()
        }
        Cause::UnknownColumn(name) => format!("\"{name}\" 열은 알 수 없거나 중복됩니다. 이름을 바꾸거나 지우세요"),
        Cause::IncompleteHeader => "머리글에 빠진 열이 있습니다".into(),
        Cause::TurnOrder { expected, found } => format!("턴 열의 값이 {expected}이어야 합니다(입력값 {found})"),
        Cause::NotPrime(n) => format!("소수가 아닙니다(입력값 {n}). 998244353이나 1000000007을 써 보세요"),
        Cause::NoResidue(p) => {
            format!("분모가 {p}의 배수라서 나머지가 없습니다. 다른 모듈러나 소수 표기는 쓸 수 있습니다")
        }
        Cause::UnknownResidue(p) => format!(
            "계산 중 분모가 {p}의 배수가 되어 나머지를 정할 수 없습니다. 다른 모듈러나 소수 표기는 쓸 수 있습니다"
        ),
        Cause::Limit(it, wanted) => limit(*it, &Grouped(*wanted)),
    }
}

fn limit(limit: Limit, wanted: &Grouped) -> String {
    let most = Grouped(limit.most());
    let answer = "답과 더 짧은 타임라인은 구할 수 있습니다";
    let others = "앞쪽 턴과 소수, 나머지 표기는 쓸 수 있습니다";
    match limit {
        Limit::InputBytes => format!("입력이 한도인 {} MB를 넘습니다. 나누어 넣으세요", limit.most() >> 20),
        Limit::MukjjippaTurns => format!("{wanted}턴은 한도인 {most}턴을 넘습니다. 턴 수를 줄이세요"),
        Limit::WeightDigits => format!("{wanted}자리 수는 한도인 {most}자리를 넘습니다. 반올림해 주세요"),
        Limit::WeightExponent => format!("지수가 한도인 ±{most}을 벗어납니다. 줄 전체에 같은 수를 곱해 주세요"),
        Limit::States => format!("상태 {wanted}개는 타임라인 한도인 {most}개를 넘습니다. 답은 구할 수 있습니다"),
        Limit::Turns => format!("{wanted}턴은 타임라인 한도인 {most}턴을 넘습니다. {answer}"),
        Limit::Cells => format!("상태 수 × 턴 수({wanted})가 한도({most})를 넘습니다. {answer}"),
        Limit::ExactDigits => {
            format!("정확한 값이 한도인 {most}자리를 넘을 수 있습니다. 소수와 나머지 표기는 쓸 수 있습니다")
        }
        Limit::ExactWork => format!("여기까지의 분수 계산은 작업 한도(약 10초)를 넘습니다. {others}"),
        Limit::ExactMemory => format!("이 행의 분수는 메모리 한도(한 행에 {most}자리)를 넘습니다. {others}"),
    }
}
