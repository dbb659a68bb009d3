package org.goconform.spec.directives;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.goconform.spec.profile.Trait;
import org.goconform.spec.targets.MapDump;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.types.WordSize;

/**
 * A way to store a map, with the Go that reads one from memory and the Java that reads its dump.
 */
public enum MapDesign {
  BUCKETS(Trait.BUCKET_MAPS, "buckets.go", BucketDump::read),
  SWISS(Trait.SWISS_MAPS, "swiss.go", (lines, word) -> SwissDump.read(lines));

  /** Reads the words of each line of a dump. It may throw anything at one that is garbled. */
  interface Reader {
    MapDump read(List<List<String>> lines, WordSize word);
  }

  private final Trait trait;
  private final String resource;

  @SuppressWarnings("ImmutableEnumChecker")
  private final Reader reader;

  MapDesign(Trait trait, String resource, Reader reader) {
    this.trait = trait;
    this.resource = resource;
    this.reader = reader;
  }

  /** The one that the target's profile claims. */
  public static Optional<MapDesign> of(TargetInfo target) {
    return target
        .profile()
        .flatMap(profile -> Stream.of(values()).filter(it -> profile.has(it.trait)).findFirst());
  }

  String resource() {
    return resource;
  }

  MapDump read(List<List<String>> lines, WordSize word) {
    return reader.read(lines, word);
  }
}
