use crate::words::messages;

messages! {
    days_in_a_row(days: u32) = "{0} {0|day|days} in a row",
    monday = "Monday",
    tuesday = "Tuesday",
    wednesday = "Wednesday",
    thursday = "Thursday",
    friday = "Friday",
    saturday = "Saturday",
    sunday = "Sunday",
}
