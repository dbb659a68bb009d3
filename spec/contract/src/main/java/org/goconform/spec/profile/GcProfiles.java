package org.goconform.spec.profile;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.goconform.spec.GoVersion;
import org.goconform.spec.types.WordSize;

/** The profiles of the standard toolchain, from the runtime package of each release. */
final class GcProfiles {
  static final int OLDEST = 14;

  /** From {@code runtime/sizeclasses.go}. The 24-byte class came with 1.16. */
  private static final long[] SIZES = {
    8, 16, 24, 32, 48, 64, 80, 96, 112, 128, 144, 160, 176, 192, 208, 224, 240, 256, 288, 320, 352,
    384, 416, 448, 480, 512, 576, 640, 704, 768, 896, 1024, 1152, 1280, 1408, 1536, 1792, 2048,
    2304, 2688, 3072, 3200, 3456, 4096, 4864, 5376, 6144, 6528, 6784, 6912, 8192, 9472, 9728, 10240,
    10880, 12288, 13568, 14336, 16384, 18432, 19072, 20480, 21760, 24576, 27264, 28672, 32768
  };

  private static final long PAGE_BYTES = 8192;

  private GcProfiles() {}

  static Profile of(GoVersion release, WordSize word) {
    int minor = release.minor();
    Set<Trait> traits =
        EnumSet.of(
            Trait.EXACT_GROWTH,
            Trait.HEADERS,
            Trait.CONCAT_BUFFER,
            Trait.CONVERSION_BUFFER,
            Trait.RANDOM_ORDER,
            Trait.USUAL_COSTS);
    if (minor < 24) {
      traits.addAll(Set.of(Trait.BUCKET_MAPS, Trait.LAZY_BUCKETS));
    } else {
      traits.add(Trait.SWISS_MAPS);
    }
    if (minor >= 25) {
      traits.addAll(Set.of(Trait.TOMBSTONE_PRUNING, Trait.APPEND_BUFFER));
    }
    SizeClasses rounding = sizeClasses(minor, word);
    GrowthFormula growth =
        minor < 18
            ? new GrowthFormula(2, 1024, minor < 16, 0, 4, true, rounding)
            : new GrowthFormula(2, 256, false, 768, 4, true, rounding);
    long maxAlloc = word == WordSize.BITS_32 ? (1L << 32) - 1 : 1L << 48;
    return new Profile(
        Profiles.gcName(release, word),
        release,
        word,
        growth,
        Collections.unmodifiableSet(traits),
        new Limits(maxAlloc, maxAlloc, maxAlloc, 30));
  }

  private static SizeClasses sizeClasses(int minor, WordSize word) {
    List<Long> sizes = new ArrayList<>();
    for (long size : SIZES) {
      if (size != 24 || minor >= 16) {
        sizes.add(size);
      }
    }
    // Up to this size, one word in the span holds an object's pointer bitmap.
    long bitmapBytes = (long) word.bytes() * word.bits();
    return new SizeClasses(List.copyOf(sizes), PAGE_BYTES, minor >= 22 ? 8 : 0, bitmapBytes);
  }
}
