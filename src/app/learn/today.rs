//! The card for today's puzzle.

use yew::prelude::*;

use crate::Level;
use crate::app::commons::{Commons, Day};
use crate::app::daily::{self, Wins};
use crate::app::widgets::{Ui, group, row, text};

use super::view::thumbnail;
use super::{Msg, say};

pub fn card(ui: &Ui<Msg>, commons: &Commons) -> Html {
    let (today, wins) = (commons.site.clock.today(), Wins::of(&commons.memory));
    let week = daily::week_of(today).map(|day| weekday(ui, day, day == today, wins.has(day)));
    let label = if wins.has(today) { say::see_daily_result() } else { say::play() };
    let level = match daily::level(today) {
        Level::Easy => say::easy_today(),
        Level::Medium => say::medium_today(),
        Level::Hard => say::hard_today(),
    };
    let streak = daily::streak_in_words(today, &commons.memory).map(|streak| ui.paragraph("streak", streak));
    let notes = row("", streak.into_iter().chain([ui.paragraph("fine", level)]));
    html! {
        <section class="card today" data-date={ui.label(daily::date(today))}>
            <DailyBoard ui={ui.clone()} day={today} />
            <div>
                <h2>{ui.text(say::todays_puzzle())}</h2>
                <ol class="week" aria-label={ui.label(say::this_week())}>{group(week)}</ol>
                {row("row", [ui.button(label, Msg::OpenDaily).hook("daily").view(), notes])}
            </div>
        </section>
    }
}

fn weekday(ui: &Ui<Msg>, day: Day, is_today: bool, is_won: bool) -> Html {
    let name = daily::weekday_name(day);
    let initial: String = ui.say(&name).chars().take(1).collect();
    html! {
        <li aria-current={is_today.then_some("date")} data-won={is_won.then_some("")}>
            <span aria-hidden="true">{text(initial)}</span>
            <span class="unseen">{ui.text(if is_won { say::day_solved(name) } else { name })}</span>
        </li>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    ui: Ui<Msg>,
    day: Day,
}

/// A component, so that the board is generated once a day and not at each drawing.
#[component]
fn DailyBoard(Props { ui, day }: &Props) -> Html {
    thumbnail(ui, &daily::puzzle(*day), Msg::OpenDaily)
}
