package io.wordladder.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.File;
import java.time.Duration;
import java.util.Arrays;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class SwaggerUiTest {

    private ChromeDriver browser;

    @BeforeEach
    void openTheRoot() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments("--headless", "--window-size=1280,2000", "--disable-quic", "--disable-component-update");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                options);
        browser.manage().timeouts().implicitlyWait(Duration.ofSeconds(30));
        browser.get(System.getProperty("service.url") + "/");
    }

    @AfterEach
    void quit() {
        browser.quit();
    }

    @Test
    void tryingItOutShowsTheLadder() {
        String shown = execute("Ladders-findLadder")
                .findElement(By.cssSelector(".highlight-code code"))
                .getText();

        assertThat(JsonMapper.shared().readTree(shown).get("path").values())
                .map(JsonNode::asString)
                .containsExactly("hit", "hot", "dot", "dog", "cog");
    }

    @Test
    void aPictureIsShownAsOne() {
        WebElement picture = execute("Pictures-getPicture").findElement(By.tagName("img"));

        await().until(() -> Integer.parseInt(picture.getDomProperty("naturalWidth")) > 300);
    }

    /** Returns the part of the page that shows the reply. */
    private WebElement execute(String id) {
        WebElement operation = browser.findElement(By.id("operations-" + id));
        operation.findElement(By.className("opblock-summary-control")).click();
        operation
                .findElement(By.xpath(".//button[normalize-space()='Try it out']"))
                .click();
        // The example is filled in a moment after the button is pressed.
        await().until(() -> !operation
                .findElement(By.cssSelector("textarea, input"))
                .getDomProperty("value")
                .isEmpty());
        operation
                .findElement(By.xpath(".//button[normalize-space()='Execute']"))
                .click();
        return operation.findElement(By.className("live-responses-table"));
    }

    private static File onPath(String program) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(program + " is not on the PATH"));
    }
}
