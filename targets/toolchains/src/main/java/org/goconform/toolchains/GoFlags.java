package org.goconform.toolchains;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.goconform.spec.profile.Profile;
import org.goconform.spec.profile.Trait;

/**
 * What the {@code go} command is told besides the program, and what that changes.
 *
 * @param words those of {@code GOFLAGS}, and then the target's own flags
 * @param experiments the value of {@code GOEXPERIMENT}
 */
record GoFlags(List<String> words, String experiments) {
  private static final Pattern FOR_COMPILER = Pattern.compile("(?s)--?gcflags(=(.*))?");

  /** The value of the last {@code -gcflags}, which replaces the earlier ones. */
  Optional<String> forCompiler() {
    for (int i = words.size() - 1; i >= 0; i--) {
      Matcher flag = FOR_COMPILER.matcher(words.get(i));
      if (flag.matches() && (flag.group(1) != null || i + 1 < words.size())) {
        return Optional.of(flag.group(1) != null ? flag.group(2) : words.get(i + 1));
      }
    }
    return Optional.empty();
  }

  /** The release's profile, without what these flags switch off. */
  Profile applyTo(Profile release) {
    Set<Trait> traits = EnumSet.copyOf(release.traits());
    String name = release.name();
    if (List.of(experiments.split(",")).contains("noswissmap") && traits.remove(Trait.SWISS_MAPS)) {
      traits.remove(Trait.TOMBSTONE_PRUNING);
      traits.addAll(Set.of(Trait.BUCKET_MAPS, Trait.LAZY_BUCKETS, Trait.CLEAR_COUNTER));
      name += " with noswissmap";
    }
    boolean unoptimised =
        forCompiler().filter(flags -> List.of(flags.split("[\\s=]")).contains("-N")).isPresent();
    if (unoptimised && traits.remove(Trait.APPEND_BUFFER)) {
      name += " with -N";
    }
    return new Profile(
        name,
        release.language(),
        release.word(),
        release.growth(),
        Collections.unmodifiableSet(traits),
        release.limits());
  }
}
