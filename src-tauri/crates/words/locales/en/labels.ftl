### The labels of the page's controls, where a sentence names one. They must read as they do in page/.

-target-button = Target
-adaptive-switch = Adaptive
-arrow-tool = Arrow
