package org.goconform.reference.runtime;

import java.util.List;
import org.goconform.spec.targets.MapImage;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Layout;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;

/** The bytes that the parts of a bucket map take. */
public record MapLayout(long headerBytes, long bucketBytes) {
  private static final Type POINTER = new PointerType(Basic.UINT8);

  /** The header: 28 bytes on a 32-bit machine. */
  static final StructType HEADER =
      new StructType(
          List.of(
              new StructType.Field("count", Basic.INT),
              new StructType.Field("flags", Basic.UINT8),
              new StructType.Field("B", Basic.UINT8),
              new StructType.Field("noverflow", Basic.UINT16),
              new StructType.Field("hash0", Basic.UINT32),
              new StructType.Field("buckets", POINTER),
              new StructType.Field("oldbuckets", POINTER),
              new StructType.Field("nevacuate", Basic.UINTPTR),
              new StructType.Field("extra", POINTER)));

  /** A bucket is eight tophash bytes, eight keys, eight elements and the overflow pointer. */
  public MapLayout(Layout layout, MapType type) {
    this(
        layout.size(HEADER),
        MapImage.BUCKET_SLOTS * (1 + layout.size(type.key()) + layout.size(type.element()))
            + layout.word().bytes());
  }
}
