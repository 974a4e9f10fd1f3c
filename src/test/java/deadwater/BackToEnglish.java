package deadwater;

import deadwater.base.text.Language;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Runs after every test, since any that presses through the settings may change the language. */
public final class BackToEnglish implements AfterEachCallback {
    @Override
    public void afterEach(ExtensionContext context) {
        Language.use(Language.ENGLISH);
    }
}
