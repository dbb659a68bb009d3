package org.goconform.reference.eval;

import java.util.Locale;
import org.goconform.reference.machine.Run;

/** Unicode's tables, as far as the JDK and the target's release of Go have the same ones. */
final class HostUnicode {
  /** The general categories, in the order of the constants of {@link Character}. */
  private static final String CATEGORIES =
      "CnLuLlLtLmLoMnMeMcNdNlNoZsZlZpCcCfCnCoCsPdPsPePcPoSmScSkSoPiPf";

  /** Latin, Greek and Cyrillic have not changed since Unicode 7. */
  private static final int SETTLED_BELOW = 0x530;

  private static final int PLANE = 0x10000;
  private static final int FIRST_EMPTY_PLANE = 4;
  private static final int LAST_EMPTY_PLANE = 13;

  private HostUnicode() {}

  static String category(Run run, int codePoint) {
    int type = type(run, codePoint);
    return CATEGORIES.substring(2 * type, 2 * type + 2);
  }

  static int inCase(Run run, int codePoint, boolean upper) {
    if (type(run, codePoint) == Character.UNASSIGNED) {
      return codePoint;
    }
    return upper ? Character.toUpperCase(codePoint) : Character.toLowerCase(codePoint);
  }

  private static int type(Run run, int codePoint) {
    if (!Character.isValidCodePoint(codePoint)) {
      return Character.UNASSIGNED;
    }
    int type = Character.getType(codePoint);
    int ahead = javaEdition() - goEdition(run.target.language().minor());
    if (codePoint >= SETTLED_BELOW && !staysUnassigned(codePoint)) {
      if (type == Character.UNASSIGNED && ahead < 0) {
        throw Host.refusal(
            String.format(Locale.ROOT, "U+%04X, which this JDK's Unicode lacks,", codePoint));
      }
      if (type != Character.UNASSIGNED && ahead > 0) {
        run.leaveOpen("the edition of Unicode");
      }
    }
    return type;
  }

  private static boolean staysUnassigned(int codePoint) {
    int plane = codePoint / PLANE;
    return codePoint % PLANE >= PLANE - 2
        || (plane >= FIRST_EMPTY_PLANE && plane <= LAST_EMPTY_PLANE);
  }

  private static int javaEdition() {
    int release = Runtime.version().feature();
    return release < 19 ? 13 : release < 20 ? 14 : release < 22 ? 15 : 16;
  }

  private static int goEdition(int minor) {
    return minor < 16 ? 10 : minor < 21 ? 13 : 15;
  }
}
