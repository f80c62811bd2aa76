/** A session of a kind that the engine has never heard of. It borrows the spiral from the `walk` module. */
export default class ToySession {
  constructor(module, { base }) {
    this.module = module;
    this.base = base;
  }

  locate(number) {
    return this.module.squareOf(this.module.NumberingId.spiral, this.base, number);
  }
}
