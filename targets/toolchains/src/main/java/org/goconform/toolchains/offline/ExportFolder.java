package org.goconform.toolchains.offline;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.goconform.spec.CannotRun;
import org.goconform.spec.Program;
import org.goconform.spec.syntax.SourceLimits;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Transcript;
import org.goconform.toolchains.batch.Forecast;
import org.goconform.toolchains.batch.Harness;
import org.goconform.toolchains.batch.Marker;
import org.goconform.toolchains.batch.Markers;
import org.goconform.toolchains.batch.Member;
import org.goconform.toolchains.batch.Seating;

/** Writes self-contained Go files, and the manifest that their log is judged with. */
public final class ExportFolder {
  /** Small enough for the memory of a console. */
  public static final int DEFAULT_PROGRAMS_PER_FILE = 200;

  private static final Pattern GO_FILE = Pattern.compile("conform-\\d+\\.go");
  private static final String HEADER =
      """
      // Run this file, capture all that it prints, and give the log to 'goconform judge'.
      // After a crash in program N, set the digits of goconformSkip to N and run it again.

      """;

  /**
   * What was written.
   *
   * @param leftOut programs whose output cannot be framed, and without {@code recover} all but the
   *     first of each name that end in a panic, since each of those ends a file
   */
  public record Written(List<Path> files, int programs, int leftOut) {}

  /** Programs that may share files. Each of the fatal ones is the last of its own. */
  private record Series(List<Member> calm, Map<String, Member> fatal) {
    Series() {
      this(new ArrayList<>(), new LinkedHashMap<>());
    }

    int size() {
      return calm.size() + fatal.size();
    }

    Stream<List<Member>> files(int perFile) {
      List<Member> last = List.copyOf(fatal.values());
      long size = calm.size();
      int count = Math.max(last.size(), (int) ((size + perFile - 1) / perFile));
      return IntStream.range(0, count)
          .mapToObj(
              i ->
                  Stream.concat(
                          calm
                              .subList((int) (size * i / count), (int) (size * (i + 1) / count))
                              .stream(),
                          last.stream().skip(i).limit(1))
                      .toList());
    }
  }

  private final Board board;
  private final Series plain = new Series();

  /** A file that a board cannot build then costs it no plain program. */
  private final Series demanding = new Series();

  private final Set<String> labels = new HashSet<>();
  private final Map<String, List<String>> tries = new HashMap<>();

  private ExportFolder(Board board) {
    this.board = board;
  }

  /** Fills {@code folder}, in place of any earlier export. Each program is named after its rule. */
  public static Written write(
      Path folder, Manifest manifest, Stream<Program> programs, int perFile) {
    ExportFolder export = new ExportFolder(manifest.board());
    programs.forEachOrdered(export::add);
    int count = export.plain.size() + export.demanding.size();
    if (count == 0) {
      throw new CannotRun("none of these rules has a program to export");
    }
    try {
      return new Written(
          export.write(folder, manifest, perFile), count, export.labels.size() - count);
    } catch (IOException | UncheckedIOException e) {
      throw new CannotRun("cannot write to " + folder + ": " + e.getMessage(), e);
    }
  }

  private void add(Program program) {
    String label = Framing.label(program);
    tries
        .computeIfAbsent(program.name().replaceFirst("\\.go$", ""), first -> new ArrayList<>())
        .add(label);
    if (!labels.add(label)
        || board.info().obstacle(program.checked(board.word())).isPresent()
        || Member.of(label, program, board.word()).filter(Member::fitsAnyFile).isEmpty()) {
      return;
    }
    Member member = Framing.member(program, board);
    Series series = Seating.isPlain(program, board.info()) ? plain : demanding;
    Optional<Ending> ending = rehearse(program, member);
    if (ending.equals(Optional.of(Ending.PANICKED)) && !board.recovers()) {
      series.fatal().putIfAbsent(program.name(), member);
    } else if (ending.isPresent()) {
      series.calm().add(member);
    }
  }

  /** How the program ends, provided that its framed output reads back as its own. */
  private Optional<Ending> rehearse(Program program, Member member) {
    Transcript bare = Forecast.of(program, board.word());
    if (!bare.output().matches("[ -~\t\n]*")
        || (bare.ending() != Ending.RETURNED && bare.ending() != Ending.PANICKED)) {
      return Optional.empty();
    }
    try {
      Program file =
          Program.parse(
              program.name(), new Harness(List.of(member), false, Markers.PLAIN).source());
      String log = Forecast.of(file, board.word()).output();
      boolean begins = log.contains(Marker.PREFIX + "begin");
      boolean framed = log.lines().allMatch(line -> line.startsWith("@") && line.endsWith("@"));
      return Optional.of(bare.ending())
          .filter(ending -> begins && framed && Framing.output(log, false).isPresent());
    } catch (CannotRun cannotBeFramed) {
      // As in println(f()), where f has several results.
      return Optional.empty();
    }
  }

  private List<Path> write(Path folder, Manifest manifest, int perFile) throws IOException {
    Map<String, List<String>> contents = new LinkedHashMap<>();
    Map<String, String> texts = new LinkedHashMap<>();
    for (List<Member> members :
        Stream.concat(plain.files(perFile), demanding.files(perFile)).toList()) {
      String name = String.format(Locale.ROOT, "conform-%03d.go", texts.size() + 1);
      String text = HEADER + new Harness(members, board.recovers(), Markers.PLAIN).source();
      if (text.length() > SourceLimits.LENGTH) {
        throw new CannotRun(
            name + " would be too long for 'goconform judge' to read; lower --per-file");
      }
      texts.put(name, text);
      contents.put(name, members.stream().map(Member::label).toList());
    }
    Set<String> written =
        contents.values().stream().flatMap(List::stream).collect(Collectors.toSet());
    tries.values().forEach(ofRule -> ofRule.retainAll(written));
    clear(folder, texts.keySet());
    // The manifest comes first, since it is what makes the other files ours to replace.
    Files.writeString(folder.resolve(Manifest.FILE_NAME), manifest.toToml(contents, tries));
    for (Map.Entry<String, String> text : texts.entrySet()) {
      Files.writeString(folder.resolve(text.getKey()), text.getValue());
    }
    return contents.keySet().stream().map(folder::resolve).toList();
  }

  /** Removes an earlier export, once it is clear that no other file is in the way of these. */
  private static void clear(Path folder, Set<String> names) throws IOException {
    Files.createDirectories(folder);
    Set<Path> earlier = earlier(folder);
    for (String name : Stream.concat(Stream.of(Manifest.FILE_NAME), names.stream()).toList()) {
      Path file = folder.resolve(name);
      if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !earlier.contains(file)) {
        throw new CannotRun(file + " is not from an export; choose another folder");
      }
    }
    for (Path file : earlier) {
      Files.delete(file);
    }
  }

  /** The folder's manifest, and the files that it lists and that still start as ours do. */
  private static Set<Path> earlier(Path folder) throws IOException {
    Set<Path> files = new HashSet<>();
    List<String> listed;
    try {
      listed = Manifest.read(folder).section(Manifest.FILES).keys();
    } catch (CannotRun noneOrNotOurs) {
      return files;
    }
    files.add(folder.resolve(Manifest.FILE_NAME));
    for (String name : listed) {
      if (GO_FILE.matcher(name).matches()
          && Files.isRegularFile(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)
          && Files.readString(folder.resolve(name), StandardCharsets.ISO_8859_1)
              .contains(HEADER.lines().findFirst().orElseThrow())) {
        files.add(folder.resolve(name));
      }
    }
    return files;
  }
}
