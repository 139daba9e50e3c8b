//! Turns the tree of an SVG into nodes. What the painter lacks is an error.

use super::Encoder;
use crate::{Error, svg};
use pentacade_paint::format::{ink, node};
use resvg::tiny_skia::{Path, Transform};
use resvg::usvg::{self, FillRule, Group, ImageKind, LineCap, LineJoin, Node, Paint};

/// How far, in texels, a point of a drawing may move.
const TOLERANCE: f32 = 0.11;
/// The same for a distance field, which is shown many times larger.
const FIELD_TOLERANCE: f32 = 0.026;
const WHITE: [u8; 5] = [ink::SOLID, 255, 255, 255, 255];

type Outcome = Result<(), Error>;

/// What a node inherits.
#[derive(Clone, Copy)]
struct Context {
    /// In the node's own units.
    tolerance: f32,
    /// That of the groups which hold nothing but this node.
    opacity: f32,
    /// Whether only the shape counts, and is to be white.
    is_clip: bool,
}

impl Context {
    fn new(tolerance: f32) -> Self {
        Self { tolerance, opacity: 1.0, is_clip: false }
    }
}

impl Encoder {
    pub(super) fn drawing(&mut self, kind: u8, art: &svg::Drawing, place: Transform) -> Outcome {
        let is_field = kind == pentacade_paint::format::picture::FIELD;
        let context = Context::new(if is_field { FIELD_TOLERANCE } else { TOLERANCE });
        self.list(&[kind], |this| {
            this.placed(place, context, &mut |this, context| this.group(art.tree.root(), context))
        })
        .map_err(|error| format!("{}.svg: {error}", art.constant.to_lowercase()).into())
    }

    pub(super) fn glyph(&mut self, outline: &Path, place: Transform) -> Outcome {
        self.placed(place, Context::new(FIELD_TOLERANCE), &mut |this, context| {
            this.shape(node::FILL, outline, context);
            this.main.bytes(&WHITE);
            Ok(())
        })
    }

    /// Writes `opening`, and then a list of nodes.
    fn list(&mut self, opening: &[u8], content: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        self.main.bytes(opening);
        content(self)?;
        self.main.bytes(&[node::END]);
        Ok(())
    }

    fn placed(
        &mut self,
        place: Transform,
        context: Context,
        content: &mut dyn FnMut(&mut Self, Context) -> Outcome,
    ) -> Outcome {
        if place.is_identity() {
            return content(self, context);
        }
        if place.has_scale() || place.has_skew() {
            self.main.bytes(&[node::TRANSFORM]);
            self.main.transform(place);
        } else {
            self.main.bytes(&[node::TRANSLATE]);
            self.main.numbers(&[place.tx, place.ty]);
        }
        // In powers of two, so that copies of about one size share their outlines.
        let (mut scale, mut tolerance) = (place.get_scale(), context.tolerance);
        while scale.0.max(scale.1) > 1.01 {
            (scale, tolerance) = ((scale.0 / 2.0, scale.1 / 2.0), tolerance / 2.0);
        }
        self.list(&[], |this| content(this, Context { tolerance, ..context }))
    }

    fn group(&mut self, group: &Group, context: Context) -> Outcome {
        require(group.blend_mode() == usvg::BlendMode::Normal, "a blend mode")?;
        self.placed(group.transform(), context, &mut |this, context| {
            let opacity = context.opacity * group.opacity().get();
            let plain = Context { opacity: 1.0, ..context };
            if opacity == 1.0 || is_one_shape(group) {
                return this.masked(group, Context { opacity, ..context });
            }
            this.list(&[node::FADE, to_byte(opacity)], |this| this.masked(group, plain))
        })
    }

    fn masked(&mut self, group: &Group, context: Context) -> Outcome {
        let plain = Context::new(context.tolerance);
        if let Some(mask) = group.mask() {
            require(mask.kind() == usvg::MaskType::Luminance, "an alpha mask")?;
            require(mask.mask().is_none(), "a mask on a mask")?;
            self.list(&[node::MASK], |this| this.group(mask.root(), plain))?;
        }
        if let Some(clip) = group.clip_path() {
            require(clip.clip_path().is_none(), "a clip on a clip")?;
            self.list(&[node::MASK], |this| {
                let context = Context { is_clip: true, ..plain };
                this.placed(clip.transform(), context, &mut |this, it| this.group(clip.root(), it))
            })?;
        }
        for filter in group.filters() {
            self.main.bytes(&[node::BLUR]);
            self.main.numbers(&[deviation(filter).ok_or("the only filter is one even blur")?]);
        }
        for child in group.children() {
            self.node(child, context)?;
        }
        let masks = usize::from(group.mask().is_some()) + usize::from(group.clip_path().is_some());
        self.main.bytes(&[node::END].repeat(masks + group.filters().len()));
        Ok(())
    }

    fn node(&mut self, node: &Node, context: Context) -> Outcome {
        match node {
            Node::Group(group) => self.group(group, context),
            Node::Path(path) if !path.is_visible() => Ok(()),
            Node::Path(path) if path.paint_order() == usvg::PaintOrder::FillAndStroke => {
                self.fill(path, context).and_then(|()| self.stroke(path, context))
            }
            Node::Path(path) => self.stroke(path, context).and_then(|()| self.fill(path, context)),
            Node::Image(image) => match image.kind() {
                ImageKind::SVG(tree) => self.group(tree.root(), context),
                _ => require(false, "a bitmap"),
            },
            Node::Text(_) => require(false, "text"),
        }
    }

    fn fill(&mut self, path: &usvg::Path, context: Context) -> Outcome {
        let Some(fill) = path.fill() else { return Ok(()) };
        let kind = if fill.rule() == FillRule::EvenOdd { node::FILL_EVEN_ODD } else { node::FILL };
        let opacity = context.opacity * fill.opacity().get();
        if let Paint::Pattern(pattern) = fill.paint() {
            self.list(&[node::MASK], |this| {
                this.shape(kind, path.data(), context);
                this.main.bytes(&[ink::SOLID, 255, 255, 255, to_byte(opacity)]);
                Ok(())
            })?;
            return self.list(&[], |this| this.tiles(pattern, path.data(), context));
        }
        self.shape(kind, path.data(), context);
        self.ink(fill.paint(), Context { opacity, ..context })
    }

    /// Repeats `pattern` all over `area`. A tile is not cut off at its edges.
    fn tiles(&mut self, pattern: &usvg::Pattern, area: &Path, context: Context) -> Outcome {
        require(pattern.transform().is_identity(), "a transformed pattern")?;
        let (tile, area) = (pattern.rect(), area.bounds());
        let places = |near: f32, far: f32, origin: f32, side: f32| {
            let [first, last] = [near, far].map(|edge| ((edge - origin) / side).floor() as i32);
            (first..=last).map(move |index| origin + index as f32 * side)
        };
        for y in places(area.top(), area.bottom(), tile.y(), tile.height()) {
            for x in places(area.left(), area.right(), tile.x(), tile.width()) {
                let (place, context) =
                    (Transform::from_translate(x, y), Context::new(context.tolerance));
                self.placed(place, context, &mut |this, it| this.group(pattern.root(), it))?;
            }
        }
        Ok(())
    }

    fn stroke(&mut self, path: &usvg::Path, context: Context) -> Outcome {
        let Some(stroke) = path.stroke() else { return Ok(()) };
        let (cap, join) = (stroke.linecap(), stroke.linejoin());
        require(cap != LineCap::Square, "a square cap")?;
        let is_plain_mitre = join == LineJoin::Miter && stroke.miterlimit() == Default::default();
        require(join == LineJoin::Round || is_plain_mitre, "a bevel or a mitre limit")?;
        require(stroke.dashoffset() == 0.0, "a dash offset")?;
        self.shape(node::STROKE, path.data(), context);
        let opacity = context.opacity * stroke.opacity().get();
        self.ink(stroke.paint(), Context { opacity, ..context })?;
        self.main.numbers(&[stroke.width().get()]);
        self.main.bytes(&[u8::from(cap == LineCap::Round), u8::from(join == LineJoin::Round)]);
        let dashes = stroke.dasharray().unwrap_or_default();
        self.main.counts(&[dashes.len()]);
        self.main.numbers(dashes);
        Ok(())
    }

    fn shape(&mut self, kind: u8, outline: &Path, context: Context) {
        self.main.bytes(&[kind]);
        self.main.counts(&[self.outlines.add(outline, context.tolerance)]);
    }

    fn ink(&mut self, paint: &Paint, Context { opacity, is_clip, .. }: Context) -> Outcome {
        match paint {
            _ if is_clip => self.main.bytes(&WHITE),
            Paint::Color(color) => {
                self.main.bytes(&[
                    ink::SOLID,
                    color.red,
                    color.green,
                    color.blue,
                    to_byte(opacity),
                ]);
            }
            Paint::LinearGradient(it) => {
                let (x, y) = (it.x2() - it.x1(), it.y2() - it.y1());
                let unit = Transform::from_row(x, y, -y, x, it.x1(), it.y1());
                self.gradient(ink::LINEAR, it, unit, opacity)?;
            }
            Paint::RadialGradient(it) => {
                require([it.fx(), it.fy(), it.fr().get()] == [it.cx(), it.cy(), 0.0], "a focus")?;
                let radius = it.r().get();
                let unit = Transform::from_row(radius, 0.0, 0.0, radius, it.cx(), it.cy());
                self.gradient(ink::RADIAL, it, unit, opacity)?;
            }
            Paint::Pattern(_) => require(false, "a patterned stroke")?,
        }
        Ok(())
    }

    fn gradient(
        &mut self,
        kind: u8,
        gradient: &usvg::BaseGradient,
        unit: Transform,
        opacity: f32,
    ) -> Outcome {
        require(gradient.spread_method() == usvg::SpreadMethod::Pad, "a repeating gradient")?;
        self.main.bytes(&[kind]);
        self.main.transform(gradient.transform().pre_concat(unit));
        self.main.counts(&[gradient.stops().len()]);
        for stop in gradient.stops() {
            let usvg::Color { red, green, blue } = stop.color();
            self.main.numbers(&[stop.offset().get()]);
            self.main.bytes(&[red, green, blue, to_byte(opacity * stop.opacity().get())]);
        }
        Ok(())
    }
}

/// Whether nothing in it can overlap, so that it needs no layer to be faded.
fn is_one_shape(group: &Group) -> bool {
    group.filters().is_empty()
        && match group.children() {
            [Node::Path(path)] => path.fill().is_none() || path.stroke().is_none(),
            [Node::Group(group)] => is_one_shape(group),
            _ => false,
        }
}

fn deviation(filter: &usvg::filter::Filter) -> Option<f32> {
    let [step] = filter.nodes() else { return None };
    let usvg::filtra_types::Primitive::GaussianBlur(blur) = &step.primitive else { return None };
    (blur.std_dev_x == blur.std_dev_y).then_some(blur.std_dev_x)
}

fn to_byte(opacity: f32) -> u8 {
    (opacity * 255.0).round() as u8
}

fn require(is_supported: bool, feature: &str) -> Outcome {
    if is_supported { Ok(()) } else { Err(format!("{feature} cannot be painted").into()) }
}
