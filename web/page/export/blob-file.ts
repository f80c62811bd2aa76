/** A file that is written in pieces. They are kept as a Blob, which is off the page's heap and can move to disk. */
export class BlobFile {
  private blob = new Blob();

  /** A video's header is filled in last, so a piece may replace earlier bytes, or leave a gap. */
  write(bytes: Uint8Array<ArrayBuffer>, position = this.blob.size): void {
    const { blob } = this;
    const gap = new Uint8Array(Math.max(0, position - blob.size));
    this.blob = new Blob([blob.slice(0, position), gap, bytes, blob.slice(position + bytes.length)]);
  }

  toBlob(type: string): Blob {
    return new Blob([this.blob], { type });
  }
}
