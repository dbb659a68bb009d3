package org.goconform.spec.targets;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.goconform.spec.CannotRun;
import org.goconform.spec.config.Section;
import org.goconform.spec.profile.Profile;
import org.goconform.spec.profile.Profiles;

/**
 * A user's wish for one target.
 *
 * @param name as the user typed it
 * @param argument what follows the colon in {@code kind:argument}
 * @param settings its table in {@code goconform.toml}, which is empty for most targets
 * @param folder where relative paths in the argument and the settings start from
 */
public record TargetRequest(
    String name, Optional<String> argument, Section settings, Profiles profiles, Path folder) {

  /** The profile that the key {@code profile} names. */
  public Optional<Profile> configuredProfile() {
    return settings.text("profile", profiles::named);
  }

  /** The configured profile, else the one called {@code usual} with the user's overrides. */
  public Profile profileOr(String usual) {
    return configuredProfile().orElseGet(() -> profiles.named(usual));
  }

  /** The file that the user means by {@code text}. A shell leaves a ~ after a colon as it is. */
  public Path path(String text) {
    try {
      return text.startsWith("~/")
          ? Path.of(System.getProperty("user.home"), text.substring(2))
          : folder.resolve(text);
    } catch (InvalidPathException e) {
      throw new CannotRun("'" + text + "' is not a path: " + e.getReason(), e);
    }
  }
}
