package fourinarow.web.page.widgets;

import fourinarow.play.puzzle.Catalogue;
import fourinarow.web.page.dom.View;

/** The puzzles that come with the page. */
public final class BundledPuzzles {
    public static final Catalogue ALL = Catalogue.read(View.create("catalogue").text());

    private BundledPuzzles() {}
}
