/** Finds where a number lies on the spiral. */
export default class SpotSession {
  constructor(module, { number }) {
    this.module = module;
    this.number = number;
  }

  locate() {
    return this.module.squareOf(this.module.NumberingId.spiral, 1, this.number);
  }
}
