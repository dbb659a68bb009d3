package org.goconform.guest;

import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.goconform.sh4.Board;
import org.goconform.sh4.Coverage;
import org.goconform.sh4.Image;
import org.goconform.sh4.Symbol;

/** Which instructions of the runtime have run, on any of a target's boards. */
public final class RuntimeCoverage {
  private final Image image;
  private final List<Coverage> boards = new CopyOnWriteArrayList<>();

  RuntimeCoverage(Image image) {
    this.image = image;
  }

  /**
   * The functions that came from the runtime's archive, in address order and without aliases. The
   * driver, the board support and libgcc lie elsewhere.
   */
  public static List<Symbol> functions(Image image) {
    int start = image.address("board_runtime_start");
    int end = image.address("board_runtime_end");
    return image.symbols().stream()
        .filter(symbol -> symbol.function() && symbol.address() >= start && symbol.address() < end)
        .flatMap(symbol -> image.symbolAt(symbol.address()).stream())
        .distinct()
        .sorted(Comparator.comparingInt(Symbol::address))
        .toList();
  }

  void record(Board board) {
    Coverage own = new Coverage(image);
    board.cover(own);
    boards.add(own);
  }

  List<Coverage.Reach> byFunction() {
    Coverage all = new Coverage(image);
    boards.forEach(all::addAll);
    return functions(image).stream().map(all::of).toList();
  }
}
