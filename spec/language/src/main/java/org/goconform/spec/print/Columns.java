package org.goconform.spec.print;

import java.util.List;

/** Lines up the cells of struct fields and grouped declarations. */
final class Columns {
  private Columns() {}

  /** The rows between {@code open} and {@code close}, each on a line one level further in. */
  static String between(String open, List<List<String>> rows, String indent, String close) {
    StringBuilder text = new StringBuilder(open);
    int[] widths = new int[2];
    for (int r = 0; r < rows.size(); r++) {
      List<String> row = rows.get(r);
      text.append('\n').append(indent).append('\t');
      for (int c = 0; c < row.size() - 1; c++) {
        if (r == 0 || !continuesColumn(rows.get(r - 1), c)) {
          widths[c] = widest(rows, r, c);
        }
        String cell = row.get(c);
        int padding = widths[c] == 0 ? 0 : Math.max(0, widths[c] - width(cell)) + 1;
        text.append(cell).append(" ".repeat(cell.contains("\n") ? 1 : padding));
      }
      text.append(row.get(row.size() - 1));
    }
    return text.append('\n').append(indent).append(close).toString();
  }

  private static int widest(List<List<String>> rows, int first, int column) {
    int widest = 0;
    for (List<String> row : rows.subList(first, rows.size())) {
      if (column < row.size() - 1 && !row.get(column).contains("\n")) {
        widest = Math.max(widest, width(row.get(column)));
      }
      if (!continuesColumn(row, column)) {
        break;
      }
    }
    return widest;
  }

  /** A column ends at a row that has nothing after it, and after a row of several lines. */
  private static boolean continuesColumn(List<String> row, int column) {
    return column < row.size() - 1 && row.stream().noneMatch(cell -> cell.contains("\n"));
  }

  private static int width(String cell) {
    return cell.codePointCount(0, cell.length());
  }
}
