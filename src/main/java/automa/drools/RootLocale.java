package automa.drools;

import java.util.Locale;
import java.util.function.Supplier;

/**
 * Drools changes the case of names in the default locale, which in Turkish makes a dotless i. The
 * default belongs to whichever program has called us, so it is only borrowed, and only if it would
 * do harm.
 */
final class RootLocale {
  private static int borrowers;
  private static Runnable giveBack = () -> {};

  private RootLocale() {}

  static <T> T during(Supplier<T> work) {
    borrow();
    try {
      return work.get();
    } finally {
      release();
    }
  }

  private static synchronized void borrow() {
    borrowers++;
    Locale own = Locale.getDefault();
    if (!"I".toLowerCase(own).equals("i")) {
      Locale display = Locale.getDefault(Locale.Category.DISPLAY);
      Locale format = Locale.getDefault(Locale.Category.FORMAT);
      setDefaults(Locale.ROOT, display, format);
      giveBack = () -> setDefaults(own, display, format);
    }
  }

  private static synchronized void release() {
    if (--borrowers == 0) {
      giveBack.run();
      giveBack = () -> {};
    }
  }

  private static void setDefaults(Locale general, Locale display, Locale format) {
    Locale.setDefault(general);
    Locale.setDefault(Locale.Category.DISPLAY, display);
    Locale.setDefault(Locale.Category.FORMAT, format);
  }
}
