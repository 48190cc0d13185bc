// A lesson's only script. The page is prerendered and never navigates in place, so it does without SvelteKit's router.
import { checkExercise } from '#lib/lessons/live-exercise.ts';
import { animateScene } from '#lib/lessons/live-scene.svelte.ts';
import { connectHeader } from './header-controls.ts';
import { layOutTheRest } from './lay-out.ts';
import { keepPageLater } from './offline/start.ts';
import { lessonTools } from './tools.ts';

const animate = (scene: HTMLElement) => animateScene(scene, '../../', lessonTools).catch(reportError);

async function animateInTurn(scenes: HTMLElement[]): Promise<void> {
  for (const scene of scenes) {
    await new Promise((resume) => setTimeout(resume, 80));
    await animate(scene);
  }
}

connectHeader();
// The first figure responds before anything else is fetched.
const [first, ...later] = document.querySelectorAll<HTMLElement>('.scene');
animate(first)
  .then(() => Promise.all([animateInTurn(later), layOutTheRest()]))
  .then(() => keepPageLater('../../'));
for (const form of document.querySelectorAll<HTMLFormElement>('[data-exercise]')) {
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    checkExercise(form);
  });
}
