package org.teavm.classlib.java.text;

import deadwater.hosts.web.Dom;

/** {@link java.text.Normalizer} for the page. TeaVM's class library lacks it, and looks for it under this name. */
public final class TNormalizer {
    public enum Form {
        NFD,
        NFC
    }

    private TNormalizer() {}

    public static String normalize(CharSequence text, Form form) {
        return Dom.normalize(text.toString(), form.name());
    }
}
