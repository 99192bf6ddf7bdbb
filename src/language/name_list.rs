//! The items of a `names` line, by which the numbers 1, 2, 3 and so on are shown.

use super::datum::Datum;
use std::rc::Rc;

#[derive(Clone)]
pub struct NameList(pub Rc<[String]>);

impl NameList {
    pub fn name_of(&self, number: i64) -> Option<&str> {
        self.0.get(usize::try_from(number.checked_sub(1)?).ok()?).map(String::as_str)
    }

    pub fn number_of(&self, name: &str) -> Option<i64> {
        self.0.iter().position(|it| it == name).map(|place| place as i64 + 1)
    }

    /// A number by its name, and a list item by item. `separator` stands between those.
    pub fn show(&self, value: &Datum, separator: &str) -> String {
        match value.items() {
            Ok(items) => {
                format!("[{}]", items.iter().map(|it| self.show(it, separator)).collect::<Vec<_>>().join(separator))
            }
            Err(_) => value.whole().ok().and_then(|it| self.name_of(it)).map_or_else(|| value.to_string(), Into::into),
        }
    }
}
