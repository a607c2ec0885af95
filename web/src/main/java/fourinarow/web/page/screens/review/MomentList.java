package fourinarow.web.page.screens.review;

import fourinarow.play.messages.Message;
import fourinarow.play.review.Moment;
import fourinarow.play.review.MomentWords;
import fourinarow.web.page.dom.View;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** The game in at most three moments. */
final class MomentList {
    private final View root;
    private final IntConsumer goTo;
    private final List<View> rows = new ArrayList<>();

    MomentList(View root, IntConsumer goTo) {
        this.root = root;
        this.goTo = goTo;
    }

    /** The moments come all at once, and then never change. */
    void show(List<Moment> moments, int at) {
        for (int i = 0; i < moments.size(); i++) {
            if (i == rows.size()) {
                rows.add(add(moments.get(i)));
            }
            rows.get(i).set("aria-current", moments.get(i).move().number() == at);
        }
    }

    private View add(Moment moment) {
        View row = root.add(View.create("moment"));
        row.part("number")
                .set("data-side", moment.move().side())
                .text(Message.number(moment.move().number()));
        row.part("kind").text(MomentWords.label(moment));
        row.part("summary").text(MomentWords.headline(moment));
        row.onPress(() -> goTo.accept(moment.move().number()));
        return row;
    }
}
