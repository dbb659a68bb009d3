package org.goconform.reference.runtime;

import java.util.List;
import org.goconform.spec.targets.SwissImage;
import org.goconform.spec.types.Layout;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.WordSize;

/** The bytes that the parts of a Swiss map take, and the width of its hashes. */
record SwissLayout(WordSize word, long slotBytes) {
  private static final int CONTROL_WORD = 8;

  /** A slot is a struct of a key and its element. */
  SwissLayout(Layout layout, MapType type) {
    this(
        layout.word(),
        layout.size(
            new StructType(
                List.of(
                    new StructType.Field("key", type.key()),
                    new StructType.Field("elem", type.element())))));
  }

  /** Two 64-bit counters, three words, and four bytes that are padded to a word. */
  long headerBytes() {
    return 2L * Long.BYTES + 4L * word.bytes();
  }

  /** Three 16-bit counts and the depth in eight bytes, two words, and a 64-bit mask. */
  long tableBytes() {
    return 2L * Long.BYTES + 2L * word.bytes();
  }

  long groupBytes() {
    return CONTROL_WORD + SwissImage.GROUP_SLOTS * slotBytes;
  }
}
