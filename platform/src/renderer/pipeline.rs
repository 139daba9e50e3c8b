//! The shader and the layout of what it is fed.

use miniquad::{
    BlendFactor, BlendState, BlendValue, BufferLayout, Equation, Pipeline, PipelineParams,
    RenderingBackend, ShaderMeta, ShaderSource, UniformBlockLayout, UniformDesc, UniformType,
    VertexAttribute, VertexFormat, VertexStep,
};

use pentacade_core::draw::Contents;

#[repr(C)]
pub(super) struct Uniforms {
    pub screen: [f32; 2],
    pub glyph_sheet: [f32; 2],
}

/// One pipeline for each kind of [`Contents`].
pub(super) struct Pipelines([Pipeline; 3]);

impl Pipelines {
    pub fn new(gl: &mut dyn RenderingBackend) -> Self {
        Self(["MIXED", "SPRITES", "BOXES"].map(|variant| create(gl, variant)))
    }

    pub fn get(&self, contents: Contents) -> &Pipeline {
        &self.0[contents as usize]
    }
}

fn create(gl: &mut dyn RenderingBackend, variant: &str) -> Pipeline {
    let fragment = format!("#version 100\n#define {variant}\n{}", include_str!("quad.frag"));
    let source = ShaderSource::Glsl { vertex: include_str!("quad.vert"), fragment: &fragment };
    let uniforms =
        ["screen", "glyph_sheet"].map(|name| UniformDesc::new(name, UniformType::Float2));
    let meta = ShaderMeta {
        images: vec!["glyphs".into(), "sprites".into()],
        uniforms: UniformBlockLayout { uniforms: uniforms.into() },
    };
    let shader = gl.new_shader(source, meta).expect("the shader is plain GLSL 100");

    // After the corner, these follow the fields of `Quad`.
    let attributes = [
        VertexAttribute::with_buffer("corner", VertexFormat::Float2, 0),
        VertexAttribute::with_buffer("center", VertexFormat::Float2, 1),
        VertexAttribute::with_buffer("half_size", VertexFormat::Float2, 1),
        VertexAttribute::with_buffer("axis", VertexFormat::Float2, 1),
        VertexAttribute::with_buffer("params", VertexFormat::Short4, 1),
        VertexAttribute::with_buffer("color", VertexFormat::Byte4, 1),
        VertexAttribute::with_buffer("second", VertexFormat::Byte4, 1),
        VertexAttribute::with_buffer("style", VertexFormat::Byte4, 1),
    ];
    let per_quad = BufferLayout { step_func: VertexStep::PerInstance, ..BufferLayout::default() };
    // With premultiplied alpha, light is just colour with no alpha: one blend mode does both.
    let behind = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
    let color_blend = Some(BlendState::new(Equation::Add, BlendFactor::One, behind));
    let params = PipelineParams { color_blend, ..PipelineParams::default() };
    gl.new_pipeline(&[BufferLayout::default(), per_quad], &attributes, shader, params)
}
