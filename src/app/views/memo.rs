//! A part of the page that is redrawn only when its data changes. One component serves every such part, since each
//! kind of component adds a kilobyte to the download.

use std::any::Any;
use std::rc::Rc;

use yew::prelude::*;

/// Data that draws itself.
pub trait Part: PartialEq + 'static {
    fn view(&self) -> Html;
}

/// `key` tells the part from its siblings, where they come and go.
pub fn memo<P: Part>(part: P, key: Option<u16>) -> Html {
    let same = |a: &dyn Any, b: &dyn Any| a.downcast_ref::<P>() == b.downcast_ref::<P>();
    let view = |part: &dyn Any| part.downcast_ref().map(P::view).unwrap_or_default();
    mount(Props { part: Rc::new(part), same, view }, key)
}

fn mount(props: Props, key: Option<u16>) -> Html {
    yew::virtual_dom::VChild::<Memo>::new(props, key.map(Into::into)).into()
}

#[derive(Properties)]
struct Props {
    part: Rc<dyn Any>,
    same: fn(&dyn Any, &dyn Any) -> bool,
    view: fn(&dyn Any) -> Html,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        (self.same)(&*self.part, &*other.part)
    }
}

struct Memo;

impl Component for Memo {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        (context.props().view)(&*context.props().part)
    }
}
