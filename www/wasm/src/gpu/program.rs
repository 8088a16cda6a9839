//! Shaders that do no arithmetic, so that only the rasterizer decides what is lit.

use web_sys::{WebGl2RenderingContext as Gl, WebGlUniformLocation};

const VERTEX_SHADER: &str =
    "attribute vec2 position; void main() { gl_Position = vec4(position, 0.0, 1.0); }";
const FRAGMENT_SHADER: &str =
    "precision mediump float; uniform vec4 color; void main() { gl_FragColor = color; }";

/// Binds the program and its one vertex buffer for good. Returns where its colour is set.
pub fn install(gl: &Gl) -> Result<Option<WebGlUniformLocation>, String> {
    let program = gl.create_program().ok_or("WebGL could not make a program")?;
    for (kind, source) in
        [(Gl::VERTEX_SHADER, VERTEX_SHADER), (Gl::FRAGMENT_SHADER, FRAGMENT_SHADER)]
    {
        let shader = gl.create_shader(kind).ok_or("WebGL could not make a shader")?;
        gl.shader_source(&shader, source);
        gl.compile_shader(&shader);
        gl.attach_shader(&program, &shader);
    }
    gl.bind_attrib_location(&program, 0, "position");
    gl.link_program(&program);
    if gl.get_program_parameter(&program, Gl::LINK_STATUS).is_falsy() {
        let log = gl.get_program_info_log(&program).unwrap_or_default();
        return Err(format!("WebGL refused the shaders: {log}"));
    }
    gl.use_program(Some(&program));
    gl.disable(Gl::DITHER);

    gl.bind_buffer(Gl::ARRAY_BUFFER, gl.create_buffer().as_ref());
    gl.enable_vertex_attrib_array(0);
    gl.vertex_attrib_pointer_with_i32(0, 2, Gl::FLOAT, false, 0, 0);
    Ok(gl.get_uniform_location(&program, "color"))
}
