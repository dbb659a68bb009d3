package org.goconform.cli.site;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.goconform.cli.drawing.Drawing;
import org.goconform.cli.report.Run;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.Chapter;

/** All the files of the site. */
public final class Site {
  private final Catalogue catalogue;
  private final Run run;
  private final List<Drawing> drawings;

  public Site(Catalogue catalogue, Run run, List<Drawing> drawings) {
    this.catalogue = catalogue;
    this.run = run;
    this.drawings = drawings;
  }

  /** The text of each file, by its path in the site. */
  public Map<String, String> files() {
    Frame frame = new Frame(catalogue);
    Standing standing = new Standing(run);
    Map<String, String> files = new TreeMap<>();
    files.put("site.css", resource(Site.class, "site.css"));
    files.put("matrix.js", resource(Site.class, "matrix.js"));
    files.put(
        Frame.HOME,
        frame.page(
            Frame.HOME,
            "Go's strings, slices and maps",
            new HomePage(catalogue, standing).content()));
    files.put(
        Frame.MATRIX,
        frame.page(Frame.MATRIX, "Matrix", new MatrixPage(catalogue, standing).content()));
    files.put(
        Frame.FAULTS,
        frame.page(Frame.FAULTS, "Faults", new FaultsPage(catalogue, standing).content()));
    files.put(Frame.DRAWINGS, frame.page(Frame.DRAWINGS, "Drawings", Figures.gallery(drawings)));
    List<Drawing> unplaced = new ArrayList<>(drawings);
    for (Chapter chapter : catalogue.chapters()) {
      List<Drawing> own = unplaced.stream().filter(drawing -> belongs(drawing, chapter)).toList();
      unplaced.removeAll(own);
      String file = Frame.fileOf(chapter);
      files.put(
          file,
          frame.page(file, chapter.title(), new ChapterPage(chapter, standing, own).content()));
    }
    run.report()
        .findings()
        .forEach(finding -> files.put(standing.fileOf(finding), finding.reproducer()));
    return files;
  }

  private static boolean belongs(Drawing drawing, Chapter chapter) {
    return chapter.rules().stream().anyMatch(rule -> rule.id().startsWith(drawing.family() + "."));
  }

  /** A text file that is packed beside a class. */
  static String resource(Class<?> beside, String name) {
    try (InputStream in = Objects.requireNonNull(beside.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
