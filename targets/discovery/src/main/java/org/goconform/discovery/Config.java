package org.goconform.discovery;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.goconform.spec.config.Section;
import org.goconform.spec.config.TomlFile;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.text.TextFile;

/**
 * What {@code goconform.toml} says.
 *
 * @param folder where the file is, which its relative paths start from
 * @param targets a table for each configured target, by its name
 */
public record Config(Path folder, Profiles profiles, Section targets) {
  public static final String FILE_NAME = "goconform.toml";

  /** What holds without a file. */
  public static final Config NONE = new Config(Path.of(""), Profiles.BUILT_IN, Section.EMPTY);

  /** The {@code goconform.toml} in {@code folder}, or {@link #NONE}. */
  public static Config in(Path folder) {
    Path file = folder.resolve(FILE_NAME);
    return Files.exists(file) ? read(file) : NONE;
  }

  public static Config read(Path file) {
    Section top = TomlFile.parse(file.toString(), TextFile.read(file));
    top.allowOnly(List.of("targets", "profiles"));
    Section tables = top.section("profiles");
    Profiles profiles = Profiles.BUILT_IN;
    for (String name : tables.keys()) {
      profiles = profiles.with(ProfileSection.read(name, tables.section(name), profiles));
    }
    Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
    return new Config(folder, profiles, top.section("targets"));
  }
}
