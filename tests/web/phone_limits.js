// Gives WebGL 2 only what it promises, as a modest phone does, and reports each program that asks for more.
(() => {
  const api = WebGL2RenderingContext.prototype;
  const { getExtension, getParameter, linkProgram, getAttachedShaders, getShaderSource, useProgram } = api;
  const limits = new Map([[api.MAX_COMBINED_TEXTURE_IMAGE_UNITS, 16], [api.MAX_TEXTURE_IMAGE_UNITS, 16], [api.MAX_VARYING_VECTORS, 15],
    [api.MAX_FRAGMENT_UNIFORM_VECTORS, 224], [api.MAX_VERTEX_UNIFORM_VECTORS, 256]]);
  const rows = new Map([[api.FLOAT_MAT2, 2], [api.FLOAT_MAT3, 3], [api.FLOAT_MAT4, 4]]);
  const samplers = [api.SAMPLER_2D, api.SAMPLER_3D, api.SAMPLER_CUBE];
  const seen = new WeakSet();
  window.programsChecked = 0;

  api.getExtension = function (name) {
    return ["EXT_color_buffer_float", "WEBGL_lose_context"].includes(name) ? getExtension.call(this, name) : null;
  };
  api.getParameter = function (name) {
    return limits.get(name) ?? getParameter.call(this, name);
  };
  api.activeTexture = ((usual) => function (unit) {
    if (unit - api.TEXTURE0 >= 16) console.error(`texture unit ${unit - api.TEXTURE0}`);
    usual.call(this, unit);
  })(api.activeTexture);
  api.linkProgram = function (program) {
    for (const shader of getAttachedShaders.call(this, program)) {
      const outputs = [...getShaderSource.call(this, shader).matchAll(/^(?:flat |centroid )?out [^;(]*;/gm)];
      const varyings = outputs.reduce((sum, [line]) => sum + line.split(",").length, 0);
      if (varyings > 15) console.error(`${varyings} varyings`);
    }
    linkProgram.call(this, program);
  };
  api.useProgram = function (program) {
    useProgram.call(this, program);
    if (!program || seen.has(program)) return;
    seen.add(program);
    ++window.programsChecked;
    const uniforms = Array.from({ length: this.getProgramParameter(program, api.ACTIVE_UNIFORMS) }, (_, i) => this.getActiveUniform(program, i));
    const count = (some) => some.reduce((sum, { size, type }) => sum + size * (rows.get(type) ?? 1), 0);
    const vectors = count(uniforms.filter(({ type }) => !samplers.includes(type)));
    if (vectors > 224 || count(uniforms) - vectors > 16) console.error(`${vectors} vectors: ${uniforms.map(({ name }) => name)}`);
  };
})();
