//! From SVG to pixels.

use gloo::utils::document;
use js_sys::{Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, Url};

use crate::app::commons::{Attachment, Pixels};

use super::files;

pub async fn download_png(name: &str, svg: &str) -> Result<(), JsValue> {
    files::download_url(name, &paint(svg).await?.0.to_data_url()?)
}

pub async fn pixels(svg: &str) -> Result<Pixels, JsValue> {
    let (canvas, context) = paint(svg).await?;
    let (width, height) = (canvas.width() as u16, canvas.height() as u16);
    let image = context.get_image_data(0.0, 0.0, width.into(), height.into())?;
    Ok(Pixels { width, height, rgba: Attachment::Held(Reflect::get(&image, &"data".into())?) })
}

async fn paint(svg: &str) -> Result<(HtmlCanvasElement, CanvasRenderingContext2d), JsValue> {
    let image = load(svg).await?;
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(image.natural_width());
    canvas.set_height(image.natural_height());
    let options = Object::new();
    Reflect::set(&options, &"willReadFrequently".into(), &true.into())?;
    let context: CanvasRenderingContext2d =
        canvas.get_context_with_context_options("2d", &options)?.ok_or(JsValue::NULL)?.unchecked_into();
    // Rounding the height can leave a sliver that the picture does not cover.
    context.set_fill_style_str("#fffdf8");
    context.fill_rect(0.0, 0.0, canvas.width().into(), canvas.height().into());
    context.draw_image_with_html_image_element(&image, 0.0, 0.0)?;
    Ok((canvas, context))
}

async fn load(svg: &str) -> Result<HtmlImageElement, JsValue> {
    let url = Url::create_object_url_with_blob(&files::blob(&svg.into(), "image/svg+xml")?)?;
    let image = HtmlImageElement::new()?;
    let loading = js_sys::Promise::new(&mut |loaded, failed| {
        image.set_onload(Some(&loaded));
        image.set_onerror(Some(&failed));
    });
    image.set_src(&url);
    JsFuture::from(loading).await?;
    Url::revoke_object_url(&url)?;
    Ok(image)
}
