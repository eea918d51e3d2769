use js_sys::Date;

use crate::app::commons::WallClock;

pub fn now() -> WallClock {
    let date = Date::new_0();
    WallClock((date.get_time() - date.get_timezone_offset() * 60_000.0) as i64)
}
