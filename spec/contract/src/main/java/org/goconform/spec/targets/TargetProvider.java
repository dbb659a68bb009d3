package org.goconform.spec.targets;

import java.util.List;
import java.util.Optional;
import org.goconform.spec.CannotRun;

/**
 * Opens one kind of target. Providers are found by {@link java.util.ServiceLoader} at every start,
 * so creating one must cost nothing.
 */
public interface TargetProvider {
  /** The lower-case name before the colon, such as {@code sh4}. */
  String kind();

  /** The name with its argument, such as {@code sh4[:ARCHIVE]}. One without a colon takes none. */
  default String usage() {
    return kind();
  }

  /** What it is, in one line. */
  String summary();

  /** The keys that its table in {@code goconform.toml} may have, besides {@code kind}. */
  default List<String> keys() {
    return List.of("profile");
  }

  /**
   * Opens the target, or throws a {@link CannotRun} that says what is missing and how to get it.
   */
  Target open(TargetRequest request);

  /**
   * The kind of a second target that takes the same request and sees what this one cannot, so that
   * a check runs both.
   */
  default Optional<String> companion(TargetRequest request) {
    return Optional.empty();
  }

  /** Whether {@code request} can be met here. The default opens the target to see. */
  default Availability availability(TargetRequest request) {
    try (Target target = open(request)) {
      return Availability.found(target.info().description());
    } catch (CannotRun e) {
      return Availability.missing(String.valueOf(e.getMessage()));
    }
  }
}
