// A lesson's only script. The page is prerendered and never navigates in place, so it does without SvelteKit's router.
import { layOutTheRest } from '#lib/lessons/lay-out.ts';
import { checkExercise } from '#lib/lessons/live-exercise.ts';
import { animateScene } from '#lib/lessons/live-scene.svelte.ts';
import { connectHeader } from './header-controls.ts';
import { keepPageLater } from './offline/start.ts';
import { lessonTools } from './tools.ts';

async function animateScenes(): Promise<void> {
  // One at a time, with a pause between: the first figure responds before any other is fetched.
  for (const scene of document.querySelectorAll<HTMLElement>('.scene')) {
    await animateScene(scene, '../../', lessonTools).catch(reportError);
    await new Promise((resume) => setTimeout(resume, 80));
  }
}

connectHeader();
animateScenes()
  .then(layOutTheRest)
  .then(() => keepPageLater('../../'));
for (const form of document.querySelectorAll<HTMLFormElement>('[data-exercise]')) {
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    checkExercise(form);
  });
}
