package org.goconform.properties.rules.buckets;

import org.assertj.core.api.Assertions;
import org.goconform.properties.kit.Law;
import org.goconform.reference.judge.BucketLaw;
import org.goconform.spec.targets.MapImage;

/** Laws about the buckets that a program dumps. */
final class BucketImages {
  private BucketImages() {}

  /** There is a dump, and every dump keeps these laws. */
  static Law keep(BucketLaw... laws) {
    return outcome ->
        Assertions.assertThat(outcome.transcript().maps())
            .isNotEmpty()
            .allSatisfy(
                image -> {
                  for (BucketLaw law : laws) {
                    Assertions.assertThat(law.breach((MapImage) image)).isEmpty();
                  }
                });
  }
}
