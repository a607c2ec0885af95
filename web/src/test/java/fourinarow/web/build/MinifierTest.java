package fourinarow.web.build;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MinifierTest {
    @Test
    void siblingsShareTheNamesOfTheirFieldsButAChildAndTheBrowserKeepTheirOwn() {
        String script = """
                function A(){O.call(this);this.Qa=null;}
                function B(){let a=this;O.call(a);a.Qb=null;a.id=0;}
                function C(){A.call(this);this.Qc=0;}
                use(x.Qa, x.Qb, x.Qc, x.id, "x.Qa");
                """;

        assertThat(Minifier.minified(script)).contains("use(x.O$$0,x.O$$0,x.A$$0,x.id,\"x.Qa\")");
    }
}
