package org.goconform.spec.config;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.goconform.spec.CannotRun;
import org.goconform.spec.GoVersion;
import org.goconform.spec.text.Nearest;
import org.goconform.spec.types.WordSize;

/**
 * One table of a TOML file. A key that is absent gives an empty result, and one of the wrong type a
 * {@link CannotRun} with its line. Keys match in any letter case, and with {@code _} for {@code -}.
 */
public final class Section {
  public static final Section EMPTY = new Section("", 0, Map.of());

  /** A value is a String, Long, Double, Boolean, List or Section. */
  record Entry(String key, int line, Object value) {}

  private final String file;
  private final int line;
  private final Map<String, Entry> entries;

  Section(String file, int line, Map<String, Entry> entries) {
    this.file = file;
    this.line = line;
    this.entries = entries;
  }

  public static String normal(String key) {
    return key.toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The keys as they are written, in the file's order. */
  public List<String> keys() {
    return entries.values().stream().map(Entry::key).toList();
  }

  public boolean has(String key) {
    return entries.containsKey(normal(key));
  }

  /** Refuses any other key. */
  public void allowOnly(Collection<String> known) {
    for (Entry entry : entries.values()) {
      if (!known.contains(normal(entry.key()))) {
        throw error(entry.key(), Nearest.unknown("key", entry.key(), known));
      }
    }
  }

  /** An error at the line of {@code key}, or of this table if the key is absent. */
  public CannotRun error(String key, String message) {
    Entry entry = entries.get(normal(key));
    int at = entry == null ? line : entry.line();
    return new CannotRun(at == 0 ? message : file + ":" + at + ": " + message);
  }

  public Optional<String> text(String key) {
    return value(key, String.class, "text in quotes");
  }

  /** Text that {@code parser} makes sense of; its {@link CannotRun} gets the line. */
  public <T> Optional<T> text(String key, Function<String, T> parser) {
    Optional<String> text = text(key);
    try {
      return text.map(parser);
    } catch (CannotRun e) {
      throw error(key, String.valueOf(e.getMessage()));
    }
  }

  /** One of {@code words}, in any letter case. */
  public Optional<String> choice(String key, List<String> words) {
    return text(key).map(typed -> oneOf(key, typed, words));
  }

  /** A list of some of {@code words}. */
  public Optional<List<String>> choices(String key, List<String> words) {
    return texts(key).map(all -> all.stream().map(typed -> oneOf(key, typed, words)).toList());
  }

  public Optional<Boolean> flag(String key) {
    return value(key, Boolean.class, "true or false");
  }

  public Optional<Long> integer(String key, long least, long most) {
    String wanted = "a whole number from " + least + " to " + most;
    Optional<Long> number = value(key, Long.class, wanted);
    if (number.isPresent() && (number.get() < least || number.get() > most)) {
      throw mustBe(key, wanted);
    }
    return number;
  }

  public Optional<List<String>> texts(String key) {
    return list(key, String.class, "a list of texts, such as [\"one\", \"two\"]");
  }

  public Optional<List<Long>> integers(String key) {
    return list(key, Long.class, "a list of whole numbers");
  }

  /** The table under {@code key}, which is empty if there is none. */
  public Section section(String key) {
    return value(key, Section.class, "a table").orElse(new Section(file, line, Map.of()));
  }

  /** The key {@code language}. It needs quotes, because the numbers 1.2 and 1.20 are equal. */
  public Optional<GoVersion> language() {
    return value("language", String.class, "a version in quotes, such as \"1.22\"")
        .flatMap(present -> text("language", GoVersion::parse));
  }

  /** The key {@code word-size}, in bits. */
  public Optional<WordSize> word() {
    Optional<Long> bits = value("word-size", Long.class, "32 or 64");
    if (bits.isPresent() && bits.get() != 32 && bits.get() != 64) {
      throw mustBe("word-size", "32 or 64");
    }
    return bits.map(n -> n == 32 ? WordSize.BITS_32 : WordSize.BITS_64);
  }

  private String oneOf(String key, String typed, List<String> words) {
    String word = normal(typed.strip());
    if (!words.contains(word)) {
      throw error(key, Nearest.unknown("value", typed, words));
    }
    return word;
  }

  private <T> Optional<List<T>> list(String key, Class<T> type, String wanted) {
    Optional<List<?>> items = value(key, List.class, wanted).map(list -> (List<?>) list);
    if (!items.orElse(List.of()).stream().allMatch(type::isInstance)) {
      throw mustBe(key, wanted);
    }
    return items.map(list -> list.stream().map(type::cast).toList());
  }

  private <T> Optional<T> value(String key, Class<T> type, String wanted) {
    Entry entry = entries.get(normal(key));
    if (entry == null) {
      return Optional.empty();
    }
    if (!type.isInstance(entry.value())) {
      throw mustBe(key, wanted);
    }
    return Optional.of(type.cast(entry.value()));
  }

  private CannotRun mustBe(String key, String wanted) {
    return error(key, "'" + key + "' must be " + wanted);
  }
}
